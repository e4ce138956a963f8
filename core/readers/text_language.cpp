#include "readers/text_language.h"

#include "corpus/subset_names.h"
#include "text/guess_language.h"
#include "text/language.h"
#include "text/unicode.h"

#include <unicode/locid.h>

#include <algorithm>
#include <array>
#include <map>

namespace verbena {
namespace {

bool is_among(std::string_view word, const auto& words) {
    return std::ranges::find(words, word) != std::ranges::end(words);
}

std::map<std::string, std::string, std::less<>> list_languages() {
    std::map<std::string, std::string, std::less<>> tags;
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        // Nearly any three letters are the code of some language.
        if (std::string_view(*code).size() == 2) {
            tags.emplace(*code, *code);
            tags.emplace(to_lower(language_name(*code)), *code);
        }
    }
    return tags;
}

std::optional<std::string> language_in_name(const fs::path& name) {
    static constexpr std::array english_words{"am", "an", "as", "be", "id", "in", "is", "my", "no", "or", "so", "to"};
    std::optional<std::string> found;
    for (const std::string& word : words_of_name(name.native(), Digits::belong_to_words)) {
        const std::optional<std::string> language =
            is_among(word, english_words) ? std::nullopt : language_called(word);
        // A name such as `en-cy` says what was translated into what.
        if (language && (!found || *language != "en")) {
            found = language;
        }
    }
    return found;
}

} // namespace

std::vector<std::string> words_of_name(std::string_view name, Digits digits) {
    std::string spaced = to_lower(name);
    const auto separates = [digits](unsigned char byte) {
        const bool is_kept_digit = digits == Digits::belong_to_words && byte >= '0' && byte <= '9';
        return !is_kept_digit && (byte < 'a' || (byte > 'z' && byte < 0x80));
    };
    std::ranges::replace_if(spaced, separates, ' ');
    const std::vector<std::string_view> words = split_at_spaces(spaced);
    return {words.begin(), words.end()};
}

std::optional<std::string> language_called(std::string_view word) {
    static const auto tags = list_languages();
    const auto found = tags.find(word);
    return found != tags.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string> language_in_path(const fs::path& file) {
    if (std::optional<std::string> language = language_in_name(file.filename())) {
        return language;
    }
    for (fs::path folder = fs::absolute(file).parent_path(); folder.has_filename(); folder = folder.parent_path()) {
        if (std::optional<std::string> language = language_called(to_lower(folder.filename().native()))) {
            return language;
        }
        if (!is_size_folder(folder) && !subset_named_by(folder.filename())) {
            break;
        }
    }
    return std::nullopt;
}

Englishness englishness_of(std::span<const std::string> texts) {
    static constexpr std::array<std::string_view, 14> common{"the", "The", "is",   "was",  "are",   "of", "and",
                                                             "has", "by",  "with", "from", "which", "in", "for"};
    constexpr std::size_t enough_words = 200;
    constexpr std::size_t too_few_words = 12;
    std::size_t words = 0;
    std::size_t hits = 0;
    for (auto text = texts.begin(); text != texts.end() && words < enough_words; ++text) {
        for (const std::string_view word : split_at_spaces(*text)) {
            ++words;
            hits += is_among(word, common) ? 1U : 0U;
        }
    }
    // They make a third of WebNLG's English. Names and look-alikes bring other languages to a tenth.
    if (hits * 6 > words) {
        return Englishness::english;
    }
    return words > too_few_words ? Englishness::other : Englishness::unclear;
}

std::optional<std::string> likely_language(std::span<const std::string> texts, const fs::path& file) {
    if (englishness_of(texts) == Englishness::english) {
        return "en";
    }
    const std::optional<std::string> named = language_in_path(file);
    return named ? named : guess_other_language(texts, "en");
}

} // namespace verbena
