// Charts of scores with their intervals, as SVG that a page can hold and a drawing program can open.
#pragma once

#include "analysis/interval.h"

#include <string>
#include <vector>

namespace verbena {

struct PlottedSeries {
    std::string name;
    /// Its place in the palette.
    std::size_t color = 0;
    /// One for each group.
    std::vector<Estimate> values;
};

struct PlottedLevel {
    std::string name;
    double value = 0;
};

struct ScorePlot {
    /// Such as `TER (lower is better)`.
    std::string value_title;
    std::string group_title;
    std::vector<std::string> groups;
    /// At least one.
    std::vector<PlottedSeries> series;
    /// Results from elsewhere, which only bars show.
    std::vector<PlottedLevel> levels;
};

/// A bar from zero for each series, which has one value.
std::string bars_as_svg(const ScorePlot& plot);
/// A row for each group, with a dot for each series.
std::string dots_as_svg(const ScorePlot& plot);
/// A line for each series, through groups that have an order.
std::string lines_as_svg(const ScorePlot& plot);

} // namespace verbena
