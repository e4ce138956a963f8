#include "metrics/vocabulary.h"

#include <algorithm>
#include <bit>

namespace verbena {
namespace {

/// Heads sort as their words do.
std::uint64_t head_of(std::string_view word) {
    std::uint64_t head = 0;
    for (std::size_t place = 0; place < sizeof head; ++place) {
        head = head << 8U | (place < word.size() ? static_cast<unsigned char>(word[place]) : 0U);
    }
    return head;
}

/// A binary search without branches, which the processor could not foresee.
std::size_t count_below(std::uint64_t head, std::span<const std::uint64_t> heads) {
    std::size_t below = 0;
    for (std::size_t step = std::bit_floor(heads.size()); step > 0; step /= 2) {
        const std::size_t next = std::min(below + step, heads.size());
        below = heads[next - 1] < head ? next : below;
    }
    return below;
}

} // namespace

Vocabulary::Vocabulary(std::span<const Words> texts) {
    std::vector<std::pair<std::uint64_t, std::string_view>> words;
    for (const Words& text : texts) {
        words.reserve(words.size() + text.size());
        for (const std::string& word : text) {
            words.emplace_back(head_of(word), word);
        }
    }
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    heads_.reserve(words.size());
    sorted_.reserve(words.size());
    for (const auto& [head, word] : words) {
        heads_.push_back(head);
        sorted_.emplace_back(word);
    }
}

Symbols Vocabulary::encode(const Words& words) const {
    Symbols symbols(words.size(), static_cast<char32_t>(sorted_.size()));
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::uint64_t head = head_of(words[index]);
        for (std::size_t number = count_below(head, heads_); number < heads_.size() && heads_[number] == head;
             ++number) {
            if (sorted_[number] == words[index]) {
                symbols[index] = static_cast<char32_t>(number);
                break;
            }
        }
    }
    return symbols;
}

} // namespace verbena
