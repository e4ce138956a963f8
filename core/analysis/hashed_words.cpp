#include "analysis/hashed_words.h"

#include "text/characters.h"
#include "text/unicode.h"
#include "text/word_diff.h"

#include <algorithm>
#include <bit>

namespace verbena {

HashedWords::HashedWords(std::string_view text, std::vector<TextRange> ranges) : ranges_(std::move(ranges)) {
    words_.reserve(ranges_.size());
    // The metrics see texts in NFC, so a word matches here if it does there.
    const bool is_composed = to_nfc(text) == text;
    const std::hash<std::string_view> hash;
    for (const TextRange range : ranges_) {
        words_.push_back(is_composed ? hash(range.of(text)) : hash(to_nfc(range.of(text))));
    }
}

HashedWords HashedWords::tokens_in(std::string_view text) {
    return {text, token_ranges(text)};
}

HashedWords HashedWords::lower_case_words_in(std::string_view text) {
    const std::string lowered = to_lower(text);
    return {lowered, word_ranges(lowered)};
}

NgramHash HashedWords::ngram_at(std::size_t start, std::size_t order) const {
    NgramHash hash = 0;
    for (const NgramHash word : std::span(words_).subspan(start, order)) {
        hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15U;
    }
    return hash;
}

TextRange HashedWords::range_of(std::size_t start, std::size_t order) const {
    return {.begin = ranges_[start].begin, .end = ranges_[start + order - 1].end};
}

std::vector<NgramHash> HashedWords::ngrams(std::size_t shortest, std::size_t longest) const {
    std::vector<NgramHash> hashes;
    hashes.reserve(size() * (longest - shortest + 1));
    for (std::size_t order = shortest; order <= longest; ++order) {
        for (std::size_t start = 0; start + order <= size(); ++start) {
            hashes.push_back(ngram_at(start, order));
        }
    }
    std::ranges::sort(hashes);
    return hashes;
}

std::vector<NgramHash> ngrams_in_any(std::span<const std::string> texts, std::size_t longest) {
    std::vector<NgramHash> all;
    for (const std::string& text : texts) {
        const std::vector<NgramHash> own = HashedWords::tokens_in(text).ngrams(1, longest);
        const auto added = all.insert(all.end(), own.begin(), own.end());
        std::ranges::inplace_merge(all, added);
    }
    return all;
}

} // namespace verbena
