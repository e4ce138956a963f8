#include "tokenizers/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

FramingTokens framing_tokens(TokenizerFamily family) {
    switch (family) {
    case TokenizerFamily::t5:
        return {.start = {}};
    case TokenizerFamily::bert:
        return {.padding = "[PAD]", .start = "[CLS]", .end = "[SEP]", .unknown = "[UNK]"};
    default:
        return {};
    }
}

std::size_t count_tokens(const Vocabulary& vocabulary) {
    std::size_t count = vocabulary.pieces.size();
    for (const AddedToken& token : vocabulary.added_tokens) {
        count = std::max(count, static_cast<std::size_t>(token.id) + 1);
    }
    return count;
}

std::optional<TokenId> find_token(const Vocabulary& vocabulary, std::string_view text) {
    if (const auto added = std::ranges::find(vocabulary.added_tokens, text, &AddedToken::text);
        added != vocabulary.added_tokens.end()) {
        return added->id;
    }
    const auto piece = std::ranges::find(vocabulary.pieces, text, &ScoredPiece::text);
    if (text.empty() || piece == vocabulary.pieces.end()) {
        return std::nullopt;
    }
    return static_cast<TokenId>(piece - vocabulary.pieces.begin());
}

void add_token(Vocabulary& vocabulary, AddedToken token) {
    if (std::ranges::find(vocabulary.added_tokens, token.text, &AddedToken::text) == vocabulary.added_tokens.end()) {
        vocabulary.added_tokens.push_back(std::move(token));
    }
}

void add_special_token(Vocabulary& vocabulary, std::string_view text) {
    const TokenId id = find_token(vocabulary, text).value_or(static_cast<TokenId>(count_tokens(vocabulary)));
    add_token(vocabulary, {.text = std::string(text), .id = id, .is_special = true});
}

std::string sentinel(std::size_t number) {
    return fmt::format("<extra_id_{}>", number);
}

bool is_sentinel(std::string_view piece) {
    return (piece.starts_with("<extra_id_") || piece.starts_with("▁<extra_id_")) && piece.ends_with('>');
}

void add_t5_tokens(Vocabulary& vocabulary, std::size_t sentinels) {
    std::vector<std::string> texts(t5_reserved_pieces.begin(), t5_reserved_pieces.end());
    for (std::size_t number = sentinels; number > 0; --number) {
        texts.push_back(sentinel(number - 1));
    }
    for (const std::string& text : texts) {
        if (!find_token(vocabulary, text)) {
            vocabulary.pieces.push_back({.text = text});
        }
        add_special_token(vocabulary, text);
    }
}

} // namespace verbena
