#include "metrics/script_tally.h"

#include "text/unicode.h"
#include "text/writing_systems.h"

#include <algorithm>

namespace verbena {
namespace {

std::string_view script_name(int code) {
    return uscript_getName(static_cast<UScriptCode>(code));
}

} // namespace

void ScriptTally::add(std::span<const std::string> texts) {
    for (const std::string& text : texts) {
        for (const char32_t character : to_code_points(text)) {
            if (const auto script = own_script_of(character); script && *script != USCRIPT_UNKNOWN) {
                ++letters_[*script];
            }
        }
    }
}

std::string ScriptTally::main_script() const {
    const auto most = std::ranges::max_element(letters_, {}, [](const auto& tally) { return tally.second; });
    return most != letters_.end() ? std::string(script_name(most->first)) : std::string();
}

double ScriptTally::share_of(std::string_view script) const {
    std::size_t all = 0;
    std::size_t in_script = 0;
    for (const auto& [code, letters] : letters_) {
        all += letters;
        in_script += script_name(code) == script ? letters : 0;
    }
    return all > 0 ? static_cast<double>(in_script) / static_cast<double>(all) : 0;
}

} // namespace verbena
