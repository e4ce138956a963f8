#include "actions/inside/spelling_out.h"

#include "text/unicode.h"
#include "tokenizers/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

Piece piece_of(TokenId id, const Tokenizer& tokenizer) {
    const Vocabulary& vocabulary = tokenizer.vocabulary();
    if (const auto added = std::ranges::find(vocabulary.added_tokens, id, &AddedToken::id);
        added != vocabulary.added_tokens.end()) {
        return {.text = added->text,
                .id = id,
                .is_unknown = added->text == framing_tokens(vocabulary.family).unknown,
                .is_marker = added->is_special};
    }
    const auto index = static_cast<std::size_t>(id);
    if (index >= vocabulary.pieces.size()) {
        // T5 rounds its embedding up, so it has rows for tokens that do not exist.
        return {.text = fmt::format("<{}>", id), .id = id, .is_marker = true};
    }
    const bool is_in_bytes = vocabulary.family == TokenizerFamily::fred;
    return {.text =
                is_in_bytes ? replace_all(tokenizer.decode({&id, 1}), " ", space_mark) : vocabulary.pieces[index].text,
            .id = id};
}

void mark_winner(std::vector<SearchStep>& steps, std::span<const WrittenToken> winner) {
    std::optional<std::size_t> parent;
    for (std::size_t step = 0; step < winner.size(); ++step) {
        SearchStep& nodes = steps.at(step);
        const auto next = std::ranges::find_if(nodes, [&](const SearchNode& node) {
            return node.parent == parent && node.piece.id == winner[step].piece.id;
        });
        parent = static_cast<std::size_t>(next - nodes.begin());
        nodes.at(*parent).leads_to_winner = true;
    }
}

} // namespace

std::vector<WrittenToken> spell_tokens(std::vector<InspectedToken> tokens, std::size_t forced,
                                       const Tokenizer& tokenizer) {
    std::vector<WrittenToken> spelled;
    spelled.reserve(tokens.size());
    for (InspectedToken& token : tokens) {
        WrittenToken written{.piece = piece_of(token.written.token, tokenizer),
                             .probability = std::exp(token.written.log_probability),
                             .is_forced = spelled.size() < forced,
                             .attention = std::move(token.attention)};
        for (const auto& [other, log_probability] : token.likeliest) {
            written.alternatives.push_back(
                {.piece = piece_of(other, tokenizer), .probability = std::exp(log_probability)});
        }
        spelled.push_back(std::move(written));
    }
    return spelled;
}

std::vector<SearchStep> spell_search(std::span<const std::vector<Continuation>> steps,
                                     std::span<const WrittenToken> winner, const Tokenizer& tokenizer) {
    std::vector<SearchStep> spelled;
    std::vector<std::optional<std::size_t>> node_of_beam{std::nullopt};
    for (const std::vector<Continuation>& step : steps) {
        SearchStep& nodes = spelled.emplace_back();
        std::vector<std::optional<std::size_t>> kept;
        for (const Continuation& continuation : step) {
            if (continuation.fate == Fate::kept) {
                kept.emplace_back(nodes.size());
            }
            nodes.push_back({.parent = node_of_beam.at(continuation.parent),
                             .piece = piece_of(continuation.token, tokenizer),
                             .log_probability = continuation.log_probability,
                             .score = continuation.score,
                             .fate = continuation.fate});
        }
        node_of_beam = std::move(kept);
    }
    mark_winner(spelled, winner);
    return spelled;
}

} // namespace verbena
