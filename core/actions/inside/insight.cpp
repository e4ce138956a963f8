#include "actions/inside/insight.h"

#include "text/unicode.h"
#include "tokenizers/vocabulary.h"

#include <algorithm>

namespace verbena {
namespace {

Tokens ids_of(std::span<const WrittenToken> tokens) {
    Tokens ids;
    std::ranges::transform(tokens, std::back_inserter(ids), [](const WrittenToken& token) { return token.piece.id; });
    return ids;
}

std::vector<double> mean_attention(std::span<const WrittenToken> tokens, std::optional<std::size_t> layer) {
    const std::vector<std::vector<float>>& shape = tokens.front().attention;
    const std::size_t layers = layer ? 1 : shape.size();
    const auto terms = static_cast<double>(layers * tokens.size());
    std::vector<double> mean(shape.at(layer.value_or(0)).size());
    for (const WrittenToken& token : tokens) {
        for (const std::vector<float>& weights : std::span(token.attention).subspan(layer.value_or(0), layers)) {
            std::ranges::transform(mean, weights, mean.begin(),
                                   [terms](double sum, float weight) { return sum + (weight / terms); });
        }
    }
    return mean;
}

AttendingWord word_at(const Insight& insight, std::size_t first, std::size_t count, std::optional<std::size_t> layer) {
    const std::span tokens = std::span(insight.tokens).subspan(first, count);
    AttendingWord word{.text = std::string(trim(insight.tokenizer->decode(ids_of(tokens)))),
                       .first_token = first,
                       .token_count = count,
                       .to_source = mean_attention(tokens, layer),
                       .to_triples = std::vector<double>(insight.triple_count)};
    for (const WrittenToken& token : tokens) {
        word.probability *= token.probability;
    }
    for (std::size_t place = 0; place < insight.source.size(); ++place) {
        const std::optional<std::size_t> triple = insight.source[place].triple;
        (triple ? word.to_triples[*triple] : word.to_template) += word.to_source[place];
    }
    return word;
}

} // namespace

Tokens tokens_up_to(const Insight& insight, std::size_t step, std::size_t node) {
    Tokens tokens;
    for (std::optional<std::size_t> place = node; place; --step) {
        const SearchNode& ancestor = insight.steps.at(step).at(*place);
        tokens.push_back(ancestor.piece.id);
        place = ancestor.parent;
    }
    std::ranges::reverse(tokens);
    return tokens;
}

std::string text_up_to(const Insight& insight, std::size_t step, std::size_t node) {
    return insight.tokenizer->decode(tokens_up_to(insight, step, node));
}

Tokens opening_with(const Insight& insight, std::size_t place, TokenId token) {
    Tokens opening = ids_of(std::span(insight.tokens).first(std::min(place, insight.tokens.size())));
    opening.push_back(token);
    return opening;
}

std::vector<AttendingWord> attention_by_word(const Insight& insight, std::optional<std::size_t> layer) {
    std::span tokens(insight.tokens);
    if (!tokens.empty() && tokens.back().piece.id == insight.tokenizer->end_token()) {
        tokens = tokens.first(tokens.size() - 1);
    }
    std::vector<AttendingWord> words;
    std::size_t first = 0;
    for (std::size_t next = 1; next <= tokens.size(); ++next) {
        if (next == tokens.size() || tokens[next].piece.text.starts_with(space_mark)) {
            words.push_back(word_at(insight, first, next - first, layer));
            first = next;
        }
    }
    return words;
}

} // namespace verbena
