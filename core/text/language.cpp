#include "text/language.h"

#include "text/unicode.h"

#include <unicode/locid.h>

namespace verbena {

std::string canonical_language(std::string_view tag_or_name) {
    const std::string tag = to_lower(trim(tag_or_name));
    constexpr std::size_t longest_code = 3;
    if (tag.size() > longest_code && tag.find_first_of("-_") == std::string::npos) {
        for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
            if (to_lower(language_name(*code)) == tag) {
                return *code;
            }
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
