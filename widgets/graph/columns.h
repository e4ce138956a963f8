// Boxes in columns, each tied to boxes in the columns beside it: their order, and their heights on the page.
#pragma once

#include <QSizeF>

#include <vector>

namespace verbena {

struct Cell {
    std::size_t column = 0;
    QSizeF size;
    /// The cells that it is tied to in the column before, and in the one after.
    std::vector<std::size_t> before;
    std::vector<std::size_t> after;
};

/// The height of each cell's centre. Cells of a column do not overlap, few ties cross, and ties are nearly level.
std::vector<double> arrange_columns(const std::vector<Cell>& cells);

} // namespace verbena
