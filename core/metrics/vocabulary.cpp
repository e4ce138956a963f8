#include "metrics/vocabulary.h"

#include <algorithm>

namespace verbena {

Vocabulary::Vocabulary(std::span<const Words> texts) {
    std::vector<std::string_view> words;
    for (const Words& text : texts) {
        words.insert(words.end(), text.begin(), text.end());
    }
    std::ranges::sort(words);
    sorted_ = Words(words.begin(), std::ranges::unique(words).begin());
}

Symbols Vocabulary::encode(const Words& words) const {
    Symbols symbols;
    symbols.reserve(words.size());
    for (const std::string& word : words) {
        const auto found = std::ranges::lower_bound(sorted_, word);
        const auto known = found != sorted_.end() && *found == word ? found : sorted_.end();
        symbols.push_back(static_cast<char32_t>(known - sorted_.begin()));
    }
    return symbols;
}

} // namespace verbena
