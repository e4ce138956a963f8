// A model that is loaded to write texts, by batched beam search.
#pragma once

#include "base/monitor.h"
#include "engine/search_settings.h"
#include "kernels/backend.h"
#include "models/model_config.h"
#include "search/inspected_token.h"

#include <memory>
#include <optional>

namespace verbena {

class Transformer;

class Generator {
public:
    Generator(const fs::path& model_folder, const std::optional<fs::path>& adapter_folder, Backend backend);
    explicit Generator(std::shared_ptr<const Transformer> model) : model_(std::move(model)) {}

    const ModelConfig& config() const;

    /// The best text for each source. Progress is reported from any thread, but from one at a time.
    std::vector<Hypothesis> generate(std::span<const Tokens> sources, const SearchSettings& settings,
                                     const Monitor& monitor) const;

    /// What the model makes of each token of a text for `source`, and so many `alternatives` to each.
    std::vector<InspectedToken> inspect(const Tokens& source, const Tokens& written, std::size_t alternatives) const;

private:
    std::shared_ptr<const Transformer> model_;
};

} // namespace verbena
