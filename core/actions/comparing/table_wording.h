// Words that several tables and the report share.
#pragma once

#include "actions/comparing/ranking.h"
#include "reports/table.h"

namespace verbena {

/// A sentence in English, which files are written in.
template <typename... Arguments>
std::string worded(Phrase pattern, const Arguments&... arguments) {
    return Message(pattern, arguments...).text();
}

/// Such as `1 entry` or `1102 entries`.
std::string spell_entry_count(std::size_t count);

/// `TER ↓`, for a column.
std::string short_title_of(MetricKind metric);
/// `TER (lower is better)`, for an axis.
std::string long_title_of(MetricKind metric);

/// Says what the intervals and marks in `table` mean, and adds the signatures of `metrics` and of the test.
void annotate_scores(ReportTable& table, const Ranking& ranking, std::span<const MetricKind> metrics,
                     std::optional<std::size_t> baseline);

/// Such as `test:randomisation|resamples:1000|seed:12345`.
std::string signature_of(const Resampling& resampling);

} // namespace verbena
