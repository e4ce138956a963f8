// Rankings as SVG charts.
#pragma once

#include "actions/comparing/ranking.h"

namespace verbena {

/// Bars, best first, and for coverage a line for the references' own.
/// `with_published` adds a line for the best and the worst published result that is comparable.
std::string ranking_chart(const Ranking& ranking, MetricKind metric, bool with_published);

/// Lines through the triple counts, and dots for any other grouping. There is at least one group.
std::string breakdown_chart(const Breakdown& breakdown, MetricKind metric);

} // namespace verbena
