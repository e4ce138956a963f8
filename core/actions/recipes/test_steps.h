// The steps after training: generating for the test entries, and scoring the texts.
#pragma once

#include "actions/recipes/experiment.h"
#include "actions/scoring/score.h"

namespace verbena {

/// What teaches the fact check of the test `entries`. It is empty unless the recipe checks facts.
CheckerSource checker_source_for(const Recipe& recipe, const Corpus& entries, const RecipeData& data);

/// The texts that the cell's run writes for `entries`, translated if its recipe says so. `prompt` is the run's.
System generate_step(const ExperimentCell& cell, const NamedPrompt& prompt, const Corpus& entries,
                     const CheckerSource& facts, const StepContext& context);

/// The systems are in one language.
ScoreRequest request_to_score(std::span<const std::shared_ptr<const System>> systems, const Corpus& entries,
                              const ScoringChoice& scoring, const CheckerSource& facts, const Monitor& monitor);

/// Throws if a metric is not available.
std::vector<CellScore> score_step(const System& system, const Corpus& entries, const ScoringChoice& scoring,
                                  const CheckerSource& facts, const StepContext& context);

} // namespace verbena
