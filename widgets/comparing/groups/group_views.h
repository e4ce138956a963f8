// A breakdown as the window shows it: bars of differences, bars of scores, or a table of all systems.
#pragma once

#include "comparing/state/figure_table.h"

namespace verbena {

/// One kind of entry, ranked under the matchup's metric.
struct RankedGroup {
    /// Tells it from the groups of its grouping, and `title` also from those of the others.
    QString name;
    QString title;
    Ranking ranking;
};

/// The groups of each of `groupings`, in their order. Among several groupings, one that has a single group is left
/// out, since it only repeats the overall score.
std::vector<RankedGroup> rank_groups(const Matchup& matchup, std::span<const Grouping> groupings,
                                     const SplitSettings& split);
/// The rankings are on demand. This readies them for questions about every system.
void prepare_groups(std::span<const RankedGroup> groups, const Monitor& monitor);

struct GroupBars {
    Intervals intervals;
    /// By row.
    std::vector<Figure> figures;
    /// What the bars come to.
    QString summary;
};

/// Both put the examined system's worst group first, unless `keeps_order`. Differences need a baseline.
GroupBars difference_bars(const Matchup& matchup, std::span<const RankedGroup> groups, bool keeps_order,
                          const Monitor& monitor);
GroupBars group_score_bars(const Matchup& matchup, std::span<const RankedGroup> groups, bool keeps_order,
                           const Monitor& monitor);

/// A row for each group, and a column for each system, the two in focus first. Only the first `tested` rows get their
/// margins and marks, which take nearly all of the time.
Figures group_figures(const Matchup& matchup, std::span<const RankedGroup> groups, std::size_t tested,
                      const Monitor& monitor);

} // namespace verbena
