#include "tokenizers/alphabets.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/uscript.h>

namespace verbena {
namespace {

std::set<char32_t> alphabet_of(UScriptCode script) {
    constexpr std::int32_t most_letters = 200;
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale((std::string("und_") + uscript_getShortName(script)).c_str());
    locale.addLikelySubtags(status);
    const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), &status));
    icu::UnicodeSet letters;
    ulocdata_getExemplarSet(data.getAlias(), letters.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    letters.removeAllStrings();

    std::set<char32_t> alphabet;
    for (std::int32_t index = 0; letters.size() <= most_letters && index < letters.size(); ++index) {
        // For a language that it does not know, ICU answers with the user's.
        if (const UChar32 letter = letters.charAt(index); uscript_hasScript(letter, script) != 0) {
            alphabet.merge(in_both_cases(static_cast<char32_t>(letter)));
        }
    }
    return alphabet;
}

} // namespace

std::set<char32_t> in_both_cases(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    return {character, static_cast<char32_t>(u_tolower(code)), static_cast<char32_t>(u_toupper(code))};
}

std::vector<std::set<char32_t>> alphabets_of(const std::set<char32_t>& characters) {
    std::set<UScriptCode> seen{USCRIPT_INVALID_CODE, USCRIPT_COMMON, USCRIPT_INHERITED, USCRIPT_UNKNOWN};
    std::vector<std::set<char32_t>> alphabets;
    for (const char32_t character : characters) {
        UErrorCode status = U_ZERO_ERROR;
        if (const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
            seen.insert(script).second) {
            alphabets.push_back(alphabet_of(script));
        }
    }
    return alphabets;
}

AsciiSpeller::AsciiSpeller() {
    UErrorCode status = U_ZERO_ERROR;
    transliterator_.reset(icu::Transliterator::createInstance(u"Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
}

std::string AsciiSpeller::spell(std::string_view text) const {
    icu::UnicodeString spelling = icu::UnicodeString::fromUTF8(text);
    transliterator_->transliterate(spelling);
    std::string utf8;
    return spelling.toUTF8String(utf8);
}

} // namespace verbena
