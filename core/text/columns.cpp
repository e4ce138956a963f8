#include "text/columns.h"

#include "text/unicode.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>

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

std::vector<std::string> line_up_cells(std::span<const std::vector<std::string>> rows,
                                       const std::function<bool(std::size_t column)>& is_set_right) {
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(printable(row[column])));
        }
    }

    std::vector<std::string> laid_out;
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            const std::string padding(widths[column] - display_width(cell), ' ');
            line += is_set_right(column) ? padding + cell : cell + padding;
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        laid_out.push_back(std::move(line));
    }
    return laid_out;
}

} // namespace verbena
