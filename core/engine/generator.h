// A model that is loaded to write texts, by batched beam search.
#pragma once

#include "base/monitor.h"
#include "models/model_config.h"
#include "nn/backend.h"
#include "search/beam_search.h"

#include <memory>
#include <optional>

namespace verbena {

class Transformer;

struct SearchSettings {
    std::size_t beams = 1;
    double repetition_penalty = 1;
    /// If not set, the limit follows the length of each source.
    std::optional<std::size_t> max_new_tokens;
};

class Generator {
public:
    Generator(const fs::path& model_folder, Backend backend);

    const ModelConfig& config() const;

    /// The best text for each source. Progress is reported from any thread, but from one at a time.
    std::vector<Hypothesis> generate(std::span<const Tokens> sources, const SearchSettings& settings,
                                     const Monitor& monitor) const;

private:
    std::shared_ptr<const Transformer> model_;
};

} // namespace verbena
