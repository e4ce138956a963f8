#include "text/language.h"

#include "text/unicode.h"

#include <unicode/locid.h>

#include <map>

namespace verbena {
namespace {

std::map<std::string, std::string> codes_by_name() {
    std::map<std::string, std::string> codes;
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        codes.emplace(to_lower(language_name(*code)), *code);
    }
    return codes;
}

} // namespace

std::string canonical_language(std::string_view tag_or_name) {
    const std::string tag = to_lower(trim(tag_or_name));
    constexpr std::size_t longest_code = 3;
    if (tag.size() > longest_code && tag.find_first_of("-_") == std::string::npos) {
        static const std::map<std::string, std::string> codes = codes_by_name();
        if (const auto named = codes.find(tag); named != codes.end()) {
            return named->second;
        }
    }
    UErrorCode status = U_ZERO_ERROR;
    const auto canonical = icu::Locale(tag.c_str()).toLanguageTag<std::string>(status);
    return U_SUCCESS(status) != 0 && canonical != "und" ? canonical : tag;
}

std::string language_name(std::string_view tag) {
    icu::UnicodeString name;
    icu::Locale(std::string(tag).c_str()).getDisplayName(icu::Locale::getEnglish(), name);
    std::string utf8;
    return name.toUTF8String(utf8);
}

} // namespace verbena
