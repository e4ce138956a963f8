// An insight as tables, for the terminal and for export.
#pragma once

#include "actions/inside/insight.h"
#include "reports/table.h"

namespace verbena {

/// A row for each token of the text.
ReportTable token_table(const Insight& insight);
/// A row for each candidate of each step.
ReportTable search_table(const Insight& insight);
/// A row for each word, and a column for each triple.
ReportTable attention_table(const Insight& insight, std::optional<std::size_t> layer = {});

} // namespace verbena
