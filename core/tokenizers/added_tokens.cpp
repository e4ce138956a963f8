#include "tokenizers/added_tokens.h"

#include "text/unicode.h"

namespace verbena {
namespace {

std::string_view trim_start(std::string_view text) {
    return is_blank(text) ? std::string_view() : std::string_view(trim(text).begin(), text.end());
}

std::string_view trim_end(std::string_view text) {
    return is_blank(text) ? std::string_view() : std::string_view(text.begin(), trim(text).end());
}

} // namespace

AddedTokenFinder::AddedTokenFinder(std::span<const AddedToken> tokens) {
    for (const AddedToken& token : tokens) {
        tokens_.emplace(token.text, token);
        lengths_.insert(token.text.size());
        first_bytes_.set(static_cast<unsigned char>(token.text.front()));
    }
}

std::vector<AddedTokenFinder::Stretch> AddedTokenFinder::split(std::string_view text) const {
    std::vector<Stretch> stretches;
    std::size_t position = 0;
    while (position < text.size()) {
        if (const AddedToken* token = token_at_start_of(text.substr(position))) {
            const std::string_view before = text.substr(0, position);
            const std::string_view after = text.substr(position + token->text.size());
            stretches.push_back({.text = token->swallows_space_before ? trim_end(before) : before, .token = token});
            text = token->swallows_space_after ? trim_start(after) : after;
            position = 0;
        } else {
            ++position;
        }
    }
    stretches.push_back({.text = text});
    return stretches;
}

const AddedToken* AddedTokenFinder::token_at_start_of(std::string_view text) const {
    if (!first_bytes_[static_cast<unsigned char>(text.front())]) {
        return nullptr;
    }
    for (const std::size_t length : lengths_) {
        if (const auto found = tokens_.find(text.substr(0, length)); found != tokens_.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

} // namespace verbena
