#include "tokenizers/alphabets.h"

#include "text/unicode.h"
#include "text/writing_systems.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>

namespace verbena {
namespace {

std::set<char32_t> main_alphabet_of(UScriptCode script) {
    constexpr std::size_t most_letters = 200;
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale((std::string("und_") + uscript_getShortName(script)).c_str());
    locale.addLikelySubtags(status);

    std::set<char32_t> alphabet;
    if (const std::vector<std::string> letters = alphabet_of(locale.getName()); letters.size() <= most_letters) {
        for (const std::string& letter : letters) {
            alphabet.merge(in_both_cases(to_code_points(letter).front()));
        }
    }
    return alphabet;
}

} // namespace

std::vector<std::string> alphabet_of(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(std::string(language).c_str(), &status));
    if (language.empty() || U_FAILURE(status) != 0 || status == U_USING_DEFAULT_WARNING) {
        return {};
    }
    icu::UnicodeSet exemplars;
    ulocdata_getExemplarSet(data.getAlias(), exemplars.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    std::vector<std::string> letters;
    for (std::int32_t index = 0; exemplars.charAt(index) >= 0; ++index) {
        letters.push_back(to_utf8(std::u32string(1, static_cast<char32_t>(exemplars.charAt(index)))));
    }
    return letters;
}

std::set<char32_t> in_both_cases(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    return {character, static_cast<char32_t>(u_tolower(code)), static_cast<char32_t>(u_toupper(code))};
}

std::vector<std::set<char32_t>> main_alphabets_of(const std::set<char32_t>& characters) {
    std::set<UScriptCode> seen{USCRIPT_INVALID_CODE, USCRIPT_COMMON, USCRIPT_INHERITED, USCRIPT_UNKNOWN};
    std::vector<std::set<char32_t>> alphabets;
    for (const char32_t character : characters) {
        if (const UScriptCode script = script_of(character); seen.insert(script).second) {
            alphabets.push_back(main_alphabet_of(script));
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
