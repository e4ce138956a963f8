// The results of a comparison as tables, for the command line, for exports and for the report.
#pragma once

#include "actions/comparing/explain.h"
#include "analysis/ngram_wins.h"
#include "analysis/text_figures.h"
#include "reports/table.h"

namespace verbena {

/// A row for each system, best first by the first metric, and a column for each metric: the table for a paper.
ReportTable ranking_table(const Ranking& ranking, std::optional<std::size_t> baseline = {});

/// A row for each group and a column for each system. The breakdown has `metric`, and at least one group.
ReportTable breakdown_table(const Breakdown& breakdown, MetricKind metric, std::optional<std::size_t> baseline = {});

/// A row for each metric of each system that is not its own rival: the difference, its interval, p and the verdict.
ReportTable contrast_table(const Ranking& ranking, std::optional<std::size_t> baseline = {});

/// `contrast_ngrams` for two of the systems, on the ranking's entries.
NgramContrast contrast_ngrams(const Ranking& ranking, std::size_t first, std::size_t second,
                              const NgramChoice& choice = {}, const Monitor& monitor = {});
/// A row for each n-gram, with the numbers of its first entries.
ReportTable ngram_table(const Ranking& ranking, std::size_t first, std::size_t second, const NgramContrast& contrast);

/// `text_figures` for every system, on the ranking's entries.
std::vector<TextFigures> text_figures(const Ranking& ranking, const Monitor& monitor = {});
/// A row for each system, with its `text_figures`. The notes explain the columns.
ReportTable figures_table(const Ranking& ranking);

/// A row for each metric of each system and a column for each variant. The notes are the findings.
ReportTable explanation_table(const ScoreExplanation& explanation);

/// A row for each output, with its text and its scores.
ReportTable outputs_table(const Ranking& ranking);

/// The results published for the ranking's language and metrics. The notes say where they are not comparable.
ReportTable published_table(const Ranking& ranking);

} // namespace verbena
