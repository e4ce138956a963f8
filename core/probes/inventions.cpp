#include "probes/inventions.h"

#include "prompts/wording.h"
#include "text/unicode.h"
#include "text/writing_systems.h"

#include <unicode/translit.h>

#include <array>
#include <memory>
#include <optional>

namespace verbena {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Of letters that most languages have, and that other scripts spell one to one.
std::string invent_word(Dice& dice) {
    constexpr std::string_view onsets = "bdfgklmnprstvz";
    constexpr std::string_view vowels = "aeiou";
    constexpr std::string_view codas = "lnr";
    std::string word{dice.one_of(onsets), dice.one_of(vowels), dice.one_of(codas)};
    for (int syllable = 0; syllable < 2; ++syllable) {
        word += {dice.one_of(onsets), dice.one_of(vowels)};
    }
    return capitalised(word + dice.one_of(codas));
}

std::string in_script(const std::string& name, UScriptCode script) {
    if (script == USCRIPT_LATIN) {
        return name;
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Transliterator> transliterator(icu::Transliterator::createInstance(
        icu::UnicodeString::fromUTF8(std::string("Latin-") + uscript_getName(script)), UTRANS_FORWARD, status));
    if (U_FAILURE(status) != 0) {
        return name;
    }
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    transliterator->transliterate(text);
    std::string written;
    return text.toUTF8String(written);
}

/// Where four digits stand that may be a year.
std::optional<std::size_t> find_year(std::string_view figure) {
    constexpr std::size_t year_size = 4;
    for (std::size_t start = figure.find_first_of(decimal_digits); start != std::string_view::npos;) {
        const std::size_t end = std::min(figure.find_first_not_of(decimal_digits, start), figure.size());
        const std::string_view digits = figure.substr(start, end - start);
        const bool is_fraction = start > 0 && figure[start - 1] == '.' && figure.find('.') == start - 1;
        if (digits.size() == year_size && digits >= "1100" && digits < "2100" && !is_fraction) {
            return start;
        }
        start = figure.find_first_of(decimal_digits, end);
    }
    return std::nullopt;
}

} // namespace

std::string invent_name(std::size_t words, Dice& dice) {
    std::string name = invent_word(dice);
    for (std::size_t word = 1; word < words; ++word) {
        name += '_' + invent_word(dice);
    }
    return name;
}

std::string in_script_of_text(const std::string& name, std::string_view text) {
    for (const char32_t character : to_code_points(text)) {
        if (const std::optional<UScriptCode> script = own_script_of(character)) {
            return in_script(name, *script);
        }
    }
    return name;
}

std::string in_script_of_language(const std::string& name, const std::string& language) {
    const std::vector<UScriptCode> scripts = scripts_of_language(language);
    return scripts.empty() ? name : in_script(name, scripts.front());
}

std::string with_other_number(std::string figure, Dice& dice) {
    if (const std::optional<std::size_t> year = find_year(figure)) {
        // A leap day stays one.
        constexpr std::array shifts{12, 16, 24, 28, 32, 36, 44, 48};
        return figure.replace(*year, 4, std::to_string(std::stoi(figure.substr(*year, 4)) - dice.one_of(shifts)));
    }
    const std::size_t significant = figure.find_first_of(decimal_digits.substr(1));
    char& digit = figure.at(significant != std::string::npos ? significant : figure.find('0'));
    std::string others(decimal_digits.substr(1));
    std::erase(others, digit);
    digit = dice.one_of(others);
    return figure;
}

} // namespace verbena
