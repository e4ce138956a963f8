#include "pipeline/examples.h"

#include "base/error.h"
#include "base/parallel.h"
#include "text/unicode.h"

namespace verbena {

std::vector<Example> tokenize(std::span<const Sample> samples, const Tokenizer& tokenizer, const ModelConfig& config,
                              std::size_t max_tokens) {
    if (std::cmp_greater(tokenizer.size(), config.vocabulary_size)) {
        throw Error(phrase("The tokenizer has %1 tokens but the model only %2, so they do not belong together."),
                    tokenizer.size(), config.vocabulary_size);
    }
    const auto encode = [&](const std::string& text) {
        Tokens tokens = tokenizer.encode(text);
        if (tokens.size() > max_tokens) {
            constexpr std::size_t quoted_characters = 80;
            throw Error(phrase("“%1…” has %2 tokens, and the limit is %3; shorten it, or split its entry."),
                        to_utf8(to_code_points(text).substr(0, quoted_characters)), tokens.size(), max_tokens);
        }
        return tokens;
    };

    std::vector<Example> examples(samples.size());
    parallel_for(samples.size(), [&](std::size_t index) {
        examples[index] = {.source = encode(samples[index].source), .target = encode(samples[index].target)};
    });
    return examples;
}

} // namespace verbena
