#include "graph/columns.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

constexpr double row_gap = 7;
constexpr int sweeps = 4;

using Column = std::vector<std::size_t>;
using Ties = std::vector<std::size_t> Cell::*;

/// Depth first, which draws a tree without any crossing.
std::vector<Column> first_order(const std::vector<Cell>& cells) {
    std::vector<Column> columns(std::ranges::max(cells, {}, &Cell::column).column + 1);
    std::vector<bool> is_placed(cells.size());
    const auto place = [&](const auto& self, std::size_t cell) -> void {
        if (is_placed[cell]) {
            return;
        }
        is_placed[cell] = true;
        columns[cells[cell].column].push_back(cell);
        for (const std::size_t next : cells[cell].after) {
            self(self, next);
        }
    };
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell].before.empty()) {
            place(place, cell);
        }
    }
    return columns;
}

class Arrangement {
public:
    explicit Arrangement(const std::vector<Cell>& cells)
        : cells_(&cells), columns_(first_order(cells)), heights_(cells.size()) {
        level();
    }

    /// Sorts each column by where its neighbours are, there and back.
    void untangle() {
        for (Column& column : columns_ | std::views::reverse) {
            sort(column, &Cell::after);
        }
        for (Column& column : columns_) {
            sort(column, &Cell::before);
        }
        level();
    }

    std::size_t crossings() const {
        std::size_t count = 0;
        for (const Column& column : columns_) {
            std::vector<double> ends_above;
            for (const std::size_t cell : column) {
                const std::vector<std::size_t>& ends = (*cells_)[cell].after;
                for (const std::size_t end : ends) {
                    const auto is_lower = [&](double height) { return height > heights_[end]; };
                    count += static_cast<std::size_t>(std::ranges::count_if(ends_above, is_lower));
                }
                std::ranges::transform(ends, std::back_inserter(ends_above),
                                       [this](std::size_t end) { return heights_[end]; });
            }
        }
        return count;
    }

    const std::vector<double>& heights() const { return heights_; }

private:
    double wanted_height(std::size_t cell, Ties ties) const {
        const std::vector<std::size_t>& neighbours = (*cells_)[cell].*ties;
        double sum = 0;
        for (const std::size_t neighbour : neighbours) {
            sum += heights_[neighbour];
        }
        return neighbours.empty() ? heights_[cell] : sum / static_cast<double>(neighbours.size());
    }

    void sort(Column& column, Ties ties) {
        std::ranges::stable_sort(column, {}, [&](std::size_t cell) { return wanted_height(cell, ties); });
        settle(column, ties);
    }

    /// Ends with the pass that centres each subject on its objects.
    void level() {
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const Column& column : columns_) {
                settle(column, &Cell::before);
            }
            for (const Column& column : columns_ | std::views::reverse) {
                settle(column, &Cell::after);
            }
        }
    }

    /// Moves a column's cells as near to their wanted heights as their order and sizes allow. Cells that would
    /// collide are pooled, and a pool moves as one.
    void settle(const Column& column, Ties ties) {
        struct Pool {
            double sum;
            std::size_t count;
            double shift() const { return sum / static_cast<double>(count); }
        };
        std::vector<double> stacked;
        std::vector<Pool> pools;
        double top = 0;
        for (const std::size_t cell : column) {
            const double height = (*cells_)[cell].size.height();
            stacked.push_back(top + height / 2);
            top += height + row_gap;
            Pool pool{.sum = wanted_height(cell, ties) - stacked.back(), .count = 1};
            while (!pools.empty() && pools.back().shift() > pool.shift()) {
                pool = {.sum = pool.sum + pools.back().sum, .count = pool.count + pools.back().count};
                pools.pop_back();
            }
            pools.push_back(pool);
        }
        std::size_t row = 0;
        for (const Pool& pool : pools) {
            for (const std::size_t end = row + pool.count; row < end; ++row) {
                heights_[column[row]] = stacked[row] + pool.shift();
            }
        }
    }

    const std::vector<Cell>* cells_;
    std::vector<Column> columns_;
    std::vector<double> heights_;
};

} // namespace

std::vector<double> arrange_columns(const std::vector<Cell>& cells) {
    if (cells.empty()) {
        return {};
    }
    Arrangement trial(cells);
    Arrangement best = trial;
    for (int sweep = 0; sweep < sweeps && best.crossings() > 0; ++sweep) {
        trial.untangle();
        if (trial.crossings() < best.crossings()) {
            best = trial;
        }
    }
    return best.heights();
}

} // namespace verbena
