#include "text/writing_systems.h"

#include <array>

namespace verbena {

UScriptCode script_of(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(character), &status);
}

std::optional<UScriptCode> own_script_of(char32_t character) {
    const UScriptCode script = script_of(character);
    return script > USCRIPT_INHERITED ? std::optional(script) : std::nullopt;
}

std::vector<UScriptCode> scripts_of_language(const std::string& language) {
    std::array<UScriptCode, 8> codes{};
    UErrorCode status = U_ZERO_ERROR;
    // Without a separator ICU would take `yi`, which is Yiddish, for the name of the Yi script.
    const std::string locale = language.find('-') == std::string::npos ? language + '_' : language;
    const int count = uscript_getCode(locale.c_str(), codes.data(), codes.size(), &status);
    return {codes.begin(), codes.begin() + (U_SUCCESS(status) != 0 ? count : 0)};
}

} // namespace verbena
