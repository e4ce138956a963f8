// The figures of splits as tables, for the command line and for exports.
#pragma once

#include "actions/splitting/split_study.h"
#include "reports/table.h"

namespace verbena {

/// A row for each split, with its parts and the entries that it changes.
ReportTable split_count_table(std::span<const SplitCount> counts, std::size_t entries);

/// That table; each split's scores; its gain on the entries that it changes; and for each metric, the scores by triple
/// count of the strategies under `limit`.
std::vector<ReportTable> split_study_tables(const SplitStudy& study, const SplitFindings& findings,
                                            std::optional<std::size_t> limit);

} // namespace verbena
