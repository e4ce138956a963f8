#include "cli/table.h"

#include "cli/terminal_text.h"

#include <algorithm>

namespace verbena {

std::vector<std::string> Table::lines() const {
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
            line += column == 0 || align == Align::left ? cell + padding : padding + cell;
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        laid_out.push_back(std::move(line));
    }
    return laid_out;
}

} // namespace verbena
