#include "text/guess_language.h"

#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace verbena {
namespace {

struct CommonWords {
    std::string_view language;
    std::string_view words;
};

/// Each word is common in its own language and rare in the others.
constexpr std::array<CommonWords, 6> common_words{{
    {.language = "br", .words = "eo ha hag ur ul gant zo bet ez er eus oa ganet"},
    {.language = "cy", .words = "mae yn yw ac ym yr ei gan oedd wedi cafodd sydd roedd"},
    {.language = "en", .words = "the was and which by has with its from located"},
    {.language = "ga", .words = "agus tá atá sé sa é bhí bhfuil ina rugadh suite"},
    {.language = "mt", .words = "huwa hija li ta' ta’ kien għandu għandha minn fejn twieled jinsab tinsab"},
    {.language = "ru", .words = "в и на с из был была является находится года"},
}};

/// Each word with the place of its language.
std::unordered_map<std::string_view, std::size_t> index_common_words() {
    std::unordered_map<std::string_view, std::size_t> language_of_word;
    for (std::size_t language = 0; language < common_words.size(); ++language) {
        for (const std::string_view word : split_at_spaces(common_words[language].words)) {
            language_of_word.emplace(word, language);
        }
    }
    return language_of_word;
}

} // namespace

std::optional<std::string> guess_other_language(std::span<const std::string> texts, std::string_view expected) {
    const auto* own = std::ranges::find(common_words, expected, &CommonWords::language);
    if (own == common_words.end()) {
        return std::nullopt;
    }
    static const auto language_of_word = index_common_words();

    std::array<std::size_t, common_words.size()> hits{};
    for (const std::string& text : texts) {
        const std::string lower = to_lower(text);
        for (const std::string_view word : split_at_spaces(lower)) {
            if (const auto found = language_of_word.find(word); found != language_of_word.end()) {
                ++hits[found->second];
            }
        }
    }

    // Names bring English words into every language, so a mere majority is not enough.
    constexpr std::size_t least_hits = 3;
    constexpr std::size_t least_lead = 3;
    const auto best = static_cast<std::size_t>(std::ranges::max_element(hits) - hits.begin());
    const std::size_t own_hits = hits[static_cast<std::size_t>(own - common_words.begin())];
    if (hits[best] < std::max(least_hits, least_lead * own_hits)) {
        return std::nullopt;
    }
    return std::string(common_words[best].language);
}

} // namespace verbena
