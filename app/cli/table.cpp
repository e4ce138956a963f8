#include "cli/table.h"

#include "text/columns.h"

namespace verbena {

std::vector<std::string> Table::lines() const {
    return line_up_cells(rows, [this](std::size_t column) { return column > 0 && align == Align::right; });
}

} // namespace verbena
