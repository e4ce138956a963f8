// BERTScore: each token of one text is matched with the most similar of the other, as an encoder sees them.
#pragma once

#include "base/monitor.h"
#include "kernels/backend.h"
#include "models/model_config.h"
#include "tokenizers/tokenizer.h"

#include <memory>
#include <span>

namespace verbena {

class Transformer;

/// Positions in a list of texts.
struct TextPair {
    std::size_t candidate = 0;
    std::size_t reference = 0;
};

struct TokenMatch {
    double precision = 0;
    double recall = 0;
};

class TokenMatcher {
public:
    /// Loads only the layers up to `layer`.
    TokenMatcher(const fs::path& model_folder, std::int64_t layer, Backend backend);

    const ModelConfig& config() const;
    /// With the two tokens that enclose a text.
    std::size_t max_tokens() const;

    /// A text is encoded once, and kept until its last pair. One that is only its enclosing tokens matches nothing.
    std::vector<TokenMatch> match(std::span<const Tokens> texts, std::span<const TextPair> pairs,
                                  const Monitor& monitor) const;

private:
    std::shared_ptr<const Transformer> model_;
};

} // namespace verbena
