#include "tokenizers/lost_characters.h"

#include "text/unicode.h"

#include <algorithm>
#include <functional>
#include <map>

namespace verbena {

LostCharacters find_lost_characters(const Tokenizer& tokenizer, std::span<const std::string> texts) {
    LostCharacters lost;
    std::map<char32_t, std::size_t> counts;
    std::size_t all_characters = 0;
    std::size_t lost_characters = 0;
    for (const std::string& text : texts) {
        const std::size_t lost_before = lost_characters;
        // Counting in the pieces sees the text as the model does: normalised, and with markers set apart.
        for (const Piece& piece : tokenizer.pieces(text)) {
            std::u32string characters = piece.is_marker ? U"" : to_code_points(piece.text);
            std::erase(characters, U'▁');
            all_characters += characters.size();
            if (piece.is_unknown) {
                lost_characters += characters.size();
                std::ranges::for_each(characters, [&](char32_t character) { ++counts[character]; });
            }
        }
        lost.texts += lost_characters > lost_before ? 1 : 0;
    }

    std::vector<std::pair<char32_t, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    for (const auto& [character, count] : ranked) {
        lost.characters.push_back(to_utf8({&character, 1}));
    }
    lost.share = static_cast<double>(lost_characters) / static_cast<double>(std::max<std::size_t>(all_characters, 1));
    return lost;
}

} // namespace verbena
