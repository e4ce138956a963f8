#include "facts/language/rule_sheet.h"
#include "text/unicode.h"
#include "text/writing_systems.h"

#include <unicode/dcfmtsym.h>
#include <unicode/dtfmtsym.h>
#include <unicode/locdspnm.h>
#include <unicode/rbnf.h>
#include <unicode/translit.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/ures.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

namespace verbena {
namespace {

std::string as_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

void add_once(RuleSheet::List& list, std::string item) {
    if (!item.empty() && std::ranges::find(list, item) == list.end()) {
        list.push_back(std::move(item));
    }
}

/// For a language that it lacks, ICU would answer in the user's.
bool has_locale_data(const std::string& language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUResourceBundlePointer bundle(ures_open(nullptr, language.c_str(), &status));
    return !language.empty() && status == U_ZERO_ERROR;
}

void add_months(RuleSheet& sheet, const icu::Locale& locale) {
    using Symbols = icu::DateFormatSymbols;
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(locale, "gregorian", status);
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            std::int32_t count = 0;
            const icu::UnicodeString* names = symbols.getMonths(count, context, width);
            for (int month = 1;
                 const icu::UnicodeString& name : std::span(names, static_cast<std::size_t>(std::min(count, 12)))) {
                add_once(sheet.months[std::to_string(month++)], replace_all(as_utf8(name), ".", ""));
            }
        }
    }
}

void add_number_words(RuleSheet& sheet, const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::RuleBasedNumberFormat format(icu::URBNF_SPELLOUT, locale, status);
    // Where it has no rules for a language, ICU gives another's.
    if (U_FAILURE(status) != 0 ||
        std::string_view(format.getLocale(ULOC_ACTUAL_LOCALE, status).getLanguage()) != locale.getLanguage()) {
        return;
    }
    for (std::int32_t index = 0; index < format.getNumberOfRuleSetNames(); ++index) {
        const icu::UnicodeString rules = format.getRuleSetName(index);
        for (std::int32_t number = 0; number <= 100; number += number < 20 ? 1 : 10) {
            icu::UnicodeString words;
            icu::FieldPosition position;
            format.format(number, rules, words, position, status);
            if (words.indexOf(u' ') < 0) {
                add_once(sheet.numbers[std::to_string(number)], as_utf8(words.findAndReplace(u"\u00AD", u"")));
            }
        }
    }
}

void add_names(RuleSheet& sheet, const icu::Locale& locale) {
    using Names = icu::LocaleDisplayNames;
    std::array contexts{UDISPCTX_NO_SUBSTITUTE};
    const std::unique_ptr<Names> english(Names::createInstance(icu::Locale::getEnglish(), contexts.data(), 1));
    const std::unique_ptr<Names> local(Names::createInstance(locale, contexts.data(), 1));
    const auto add = [&](const char* code, icu::UnicodeString& (Names::*name)(const char*, icu::UnicodeString&) const) {
        icu::UnicodeString term;
        icu::UnicodeString words;
        if ((*english.*name)(code, term).length() > 0 && (*local.*name)(code, words).length() > 0) {
            add_once(sheet.words[as_utf8(term)], as_utf8(words));
        }
    };
    for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        add(*code, &Names::regionDisplayName);
    }
    // The continents.
    for (const char* code : {"002", "003", "005", "009", "142", "150"}) {
        add(code, &Names::regionDisplayName);
    }
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        if (std::string_view(*code).size() == 2) {
            add(*code, &Names::languageDisplayName);
        }
    }
}

/// Those past ASCII.
std::u32string alphabet_of(const std::string& language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(language.c_str(), &status));
    icu::UnicodeSet set;
    ulocdata_getExemplarSet(data.getAlias(), set.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    std::u32string letters;
    for (std::int32_t range = 0; range < set.getRangeCount(); ++range) {
        for (UChar32 letter = std::max(set.getRangeStart(range), 0x80); letter <= set.getRangeEnd(range); ++letter) {
            letters += static_cast<char32_t>(letter);
        }
    }
    return letters;
}

bool is_latin(char32_t letter) {
    return script_of(letter) == USCRIPT_LATIN;
}

void add_alphabet(RuleSheet& sheet, std::u32string_view alphabet) {
    constexpr std::size_t longest_alphabet = 100;
    if (alphabet.size() > longest_alphabet) {
        return;
    }
    if (sheet.letters.empty()) {
        for (const char32_t letter : alphabet) {
            sheet.letters.push_back(to_utf8({&letter, 1}));
        }
    }
    if (!sheet.sounds.empty() || std::ranges::all_of(alphabet, is_latin)) {
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Transliterator> romaniser(
        icu::Transliterator::createInstance("Any-Latin", UTRANS_FORWARD, status));
    if (romaniser == nullptr) {
        return;
    }
    for (const char32_t letter : alphabet) {
        icu::UnicodeString latin(static_cast<UChar32>(letter));
        romaniser->transliterate(latin);
        sheet.sounds[to_utf8({&letter, 1})] = {as_utf8(latin)};
    }
}

} // namespace

void add_locale_data(RuleSheet& sheet, const std::string& language) {
    if (!has_locale_data(language)) {
        // Then either sign may be the decimal one.
        sheet.has_decimal_comma = true;
        return;
    }
    const icu::Locale locale(language.c_str());
    UErrorCode status = U_ZERO_ERROR;
    const icu::DecimalFormatSymbols symbols(locale, status);
    sheet.has_decimal_comma = symbols.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol) == u",";
    add_months(sheet, locale);
    add_number_words(sheet, locale);
    add_alphabet(sheet, alphabet_of(language));
    if (language != "en") {
        add_names(sheet, locale);
    }
}

} // namespace verbena
