// Finds markers and other added tokens in a text.
#pragma once

#include "tokenizers/vocabulary.h"

#include <bitset>
#include <functional>
#include <map>
#include <set>

namespace verbena {

class AddedTokenFinder {
public:
    /// Ordinary text, and the added token that follows it unless the text ends there.
    struct Stretch {
        std::string_view text;
        const AddedToken* token = nullptr;
    };

    explicit AddedTokenFinder(std::span<const AddedToken> tokens);

    /// Of tokens that overlap, the leftmost wins, and then the longest.
    std::vector<Stretch> split(std::string_view text) const;

private:
    const AddedToken* token_at_start_of(std::string_view text) const;

    std::map<std::string, AddedToken, std::less<>> tokens_;
    std::set<std::size_t, std::greater<>> lengths_;
    std::bitset<256> first_bytes_;
};

} // namespace verbena
