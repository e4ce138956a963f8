// The figures of the models that were probed on a corpus, as a table and as bars.
#pragma once

#include "actions/inside/probing.h"
#include "comparing/state/figure_table.h"

namespace verbena {

/// The probes behind a number. What is not set leaves none out.
struct ProbePick {
    std::size_t survey = 0;
    std::optional<ProbeKind> kind;
    std::optional<ProbeOutcome> outcome;
};

std::vector<ProbedEntry> picked_probes(std::span<const ProbeSurvey> surveys, const ProbePick& pick);
QString pick_title(std::span<const ProbeSurvey> surveys, const ProbePick& pick);

Figures probe_figures(std::span<const ProbeSurvey> surveys);
/// What a cell of those figures stands for.
ProbePick pick_in_figures(std::span<const ProbeSurvey> surveys, std::size_t row, std::size_t column);

/// A bar for each model.
Intervals probe_bars(std::span<const ProbeSurvey> surveys);

} // namespace verbena
