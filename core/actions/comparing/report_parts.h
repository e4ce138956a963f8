// What a report is put together from, whatever its format.
#pragma once

#include "actions/comparing/report.h"

namespace verbena {

/// Two systems that the report sets against each other: the best two, or the best but the baseline and the baseline.
struct SystemPair {
    std::size_t first = 0;
    std::size_t second = 0;
};

/// The request may name another system to take the first's place. Refuses if there is only one system.
SystemPair ngram_pair(const Ranking& ranking, const ReportRequest& request);

/// For each metric, a sentence on that pair. None if there is only one system.
std::vector<std::string> leading_findings(const Ranking& ranking, std::optional<std::size_t> baseline);

/// None if the part has nothing to tell.
std::vector<ReportTable> tables_of_part(ReportPart part, const Ranking& ranking, const ReportRequest& request,
                                        const Monitor& monitor);

/// Refuses a grouping that the entries do not tell.
Breakdown required_breakdown(const Ranking& ranking, Grouping grouping, const std::vector<MetricKind>& metrics,
                             const SplitSettings& split, const Monitor& monitor);

/// What to know before trusting the scores: each system's remarks, and the metrics that are not available.
std::vector<std::string> remarks_of(const Scoreboard& board);
/// The same, saying so if they are for more entries than the ranking's.
std::vector<std::string> remarks_of(const Ranking& ranking);

} // namespace verbena
