#include "tokenizers/added_tokens.h"

namespace verbena {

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
            stretches.push_back({.text = text.substr(0, position), .token = token});
            text.remove_prefix(position + token->text.size());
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
