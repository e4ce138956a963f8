#include "metrics/words.h"

#include "metrics/rewrite.h"
#include "text/language.h"
#include "text/unicode.h"

#include <array>
#include <utility>

namespace verbena {
namespace {

bool is_ascii_digit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

bool is_ascii_punctuation(char32_t character) {
    return (character >= U'!' && character <= U'/') || (character >= U':' && character <= U'@') ||
           (character >= U'[' && character <= U'`') || (character >= U'{' && character <= U'~');
}

/// mteval was written for SGML files.
std::string without_markup(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> replacements{
        {{"<skipped>", ""}, {"-\n", ""}, {"&quot;", "\""}, {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}}};
    std::string result(trim(text));
    for (const auto& [from, to] : replacements) {
        result = replace_all(result, from, to);
    }
    return result;
}

} // namespace

Words plain_words(std::string_view text) {
    const std::vector<std::string_view> words = split_at_spaces(text);
    return {words.begin(), words.end()};
}

Words tercom_words(std::string_view text) {
    return plain_words(to_lower(text));
}

Words mteval_words(std::string_view text) {
    // A mark that was cut from what precedes it does not count as preceding the next: `a..5` gives `a . .5`.
    bool after_cut_mark = false;
    const auto punctuation = [&after_cut_mark](const TextCursor& at) -> std::size_t {
        const bool is_mark = is_one_of(at.here(), U".,");
        after_cut_mark = is_mark && !after_cut_mark && !is_ascii_digit(at.behind());
        if (is_mark) {
            return after_cut_mark || !is_ascii_digit(at.ahead(1)) ? 1 : 0;
        }
        if (at.here() == U'-') {
            return is_ascii_digit(at.behind()) ? 1 : 0;
        }
        return is_ascii_punctuation(at.here()) && at.here() != U'\'' ? 1 : 0;
    };
    return plain_words(to_utf8(set_apart(to_code_points(without_markup(text)), punctuation)));
}

Words chrf_words(std::string_view text) {
    const auto is_mark = [](char byte) { return is_ascii_punctuation(static_cast<unsigned char>(byte)); };
    Words words;
    for (const std::string_view word : split_at_spaces(text)) {
        if (word.size() > 1 && (is_mark(word.back()) || is_mark(word.front()))) {
            const std::size_t cut = is_mark(word.back()) ? word.size() - 1 : 1;
            words.emplace_back(word.substr(0, cut));
            words.emplace_back(word.substr(cut));
        } else {
            words.emplace_back(word);
        }
    }
    return words;
}

ChallengeWords challenge_words_for(std::string_view language) {
    if (is_in_language(language, "ru")) {
        return {.tokenize = razdel_words, .name = "razdel"};
    }
    return {.tokenize = nltk_words, .name = "nltk"};
}

} // namespace verbena
