// The fact check's figures as the window shows them: a table, with lines or bars beside it.
#pragma once

#include "actions/checking/fact_grid.h"
#include "charts/trend_plot.h"
#include "comparing/state/figure_table.h"

namespace verbena {

struct FactViews {
    Figures figures;
    /// Numbered groups have lines, and predicates bars.
    Trends trends;
    Intervals bars;
    /// By point or bar.
    std::vector<Figure> marks;
    QString summary;
};

/// The matchup's board has facts.
FactViews fact_views(const Matchup& matchup, FactGrouping grouping);

} // namespace verbena
