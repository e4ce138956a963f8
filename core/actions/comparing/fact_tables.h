// What the fact check found in a ranking's entries, as tables. Without coverage among its metrics, there are none.
#pragma once

#include "actions/checking/fact_grid.h"
#include "actions/comparing/ranking.h"
#include "reports/table.h"

namespace verbena {

/// The references' own coverage on the ranking's entries. None without coverage, or without references.
std::optional<double> coverage_ceiling(const Ranking& ranking);

std::vector<FactGroup> group_facts(const Ranking& ranking, FactGrouping grouping);

/// The verdicts of each system, and then coverage by each of `fact_groupings`.
std::vector<ReportTable> fact_tables(const Ranking& ranking);

} // namespace verbena
