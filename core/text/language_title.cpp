#include "text/language_title.h"

#include <unicode/locid.h>
#include <unicode/stringoptions.h>

namespace verbena {

std::optional<std::string> translate_language_name(std::string_view english, std::string_view into) {
    const std::string tag = canonical_language(english);
    if (tag == english || language_name(tag) != english) {
        return std::nullopt;
    }
    const icu::Locale reader(std::string(into).c_str());
    icu::UnicodeString name;
    icu::Locale(tag.c_str()).getDisplayName(reader, name);
    std::string utf8;
    return name.toTitle(nullptr, reader, U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_LOWERCASE).toUTF8String(utf8);
}

} // namespace verbena
