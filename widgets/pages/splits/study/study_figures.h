// A study of splits as the page's table and charts. All are values, so they are made in the background.
#pragma once

#include "actions/splitting/split_study.h"
#include "charts/trend_plot.h"
#include "comparing/state/figure_table.h"

namespace verbena {

/// What the charts run across.
enum class StudyAxis : std::uint8_t { size, limit };

/// A chart, and the entries behind each of its marks.
struct StudyChart {
    Trends trends;
    std::vector<std::function<Visit()>> visits;
};

/// A row for each split, with its parts and those of `entries` that it changes.
Figures count_figures(std::span<const SplitCount> counts, std::span<const Entry> entries);

/// The same, and for each of `metrics` the score, and the gain on the entries that the split changes.
Figures study_figures(const SplitStudy& study, const SplitFindings& findings, std::span<const MetricKind> metrics);

/// The line of `chosen` stands out. Against triple count, the strategies have its limit.
StudyChart study_chart(const SplitStudy& study, const SplitFindings& findings, StudyAxis axis, MetricKind metric,
                       const SplitSettings& chosen);

} // namespace verbena
