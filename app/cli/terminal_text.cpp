#include "cli/terminal_text.h"

#include "text/unicode.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <cmath>

namespace verbena {
namespace {

std::size_t columns_of(char32_t code_point) {
    const auto character = static_cast<UChar32>(code_point);
    const auto category = u_charType(character);
    if (category == U_NON_SPACING_MARK || category == U_ENCLOSING_MARK || category == U_FORMAT_CHAR) {
        return 0;
    }
    const auto width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// Unicode's line and paragraph separators count too, because some readers of lines break at them.
bool is_control(char32_t code_point) {
    const auto category = u_charType(static_cast<UChar32>(code_point));
    return category == U_CONTROL_CHAR || category == U_LINE_SEPARATOR || category == U_PARAGRAPH_SEPARATOR;
}

} // namespace

std::string printable(std::string_view text) {
    std::u32string safe;
    for (const char32_t code_point : to_code_points(text)) {
        if (is_control(code_point)) {
            safe += to_code_points(fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code_point)));
        } else {
            safe += code_point;
        }
    }
    return to_utf8(safe);
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for (const char32_t code_point : to_code_points(text)) {
        width += columns_of(code_point);
    }
    return width;
}

std::string cut_to_width(std::string_view text, std::size_t width) {
    std::u32string kept;
    for (const char32_t code_point : to_code_points(text)) {
        if (columns_of(code_point) > width) {
            break;
        }
        width -= columns_of(code_point);
        kept += code_point;
    }
    return to_utf8(kept);
}

std::string spell_duration(double seconds) {
    if (seconds < 10) {
        return fmt::format("{:.1f} s", seconds);
    }
    const long long whole = std::llround(seconds);
    if (whole < 60) {
        return fmt::format("{} s", whole);
    }
    if (whole < 3600) {
        return fmt::format("{} min {:02} s", whole / 60, whole % 60);
    }
    return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

} // namespace verbena
