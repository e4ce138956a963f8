// Scores, as `score` and `demo` print them.
#pragma once

#include "actions/scoring/score.h"
#include "cli/console.h"

namespace verbena {

JsonResult scores_as_json(const ScoreReport& report);

/// The table, with the signatures and remarks below it.
void print_scores(const ScoreReport& report, Console& console);

} // namespace verbena
