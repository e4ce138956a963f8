// Applies SentencePiece's compiled rules of normalisation, which the library offers only as a part of encoding.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

class CharacterMap {
public:
    /// `compiled` is the size of a double-array trie, the trie, and the replacements, each ending in a zero byte.
    /// An empty map changes nothing.
    explicit CharacterMap(std::string_view compiled);

    /// At each place, the longest rule wins.
    std::string apply(std::string_view text) const;

private:
    struct Rule {
        /// 0 if no rule applies.
        std::size_t length = 0;
        std::size_t replacement = 0;
    };

    Rule longest_rule(std::string_view text) const;

    std::vector<std::uint32_t> trie_;
    std::string replacements_;
};

} // namespace verbena
