// The steps after training: generating for the test entries, and scoring the texts.
#pragma once

#include "actions/recipes/experiment.h"

namespace verbena {

/// The texts that the cell's run writes for `entries`, translated if its recipe says so. `prompt` is the run's.
System generate_step(const ExperimentCell& cell, const NamedPrompt& prompt, const Corpus& entries,
                     const StepContext& context);

/// Throws if a metric is not available.
std::vector<CellScore> score_step(const System& system, const Corpus& entries, const ScoringChoice& scoring,
                                  const StepContext& context);

} // namespace verbena
