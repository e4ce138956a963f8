// The flags that say how to score, and the spellings that the challenge's scorer has for those of `score`.
#pragma once

#include "actions/scoring/score.h"
#include "cli/console.h"

#include <CLI/CLI.hpp>

namespace verbena {

/// `--profile`, `--metrics` and `--meteor-data`. They write to `settings`, a request without texts.
void add_word_metric_flags(CLI::App& command, ScoreRequest& settings, Console& console,
                           const std::string& metrics_help);
/// Those, and the flags of BERTScore.
void add_scoring_flags(CLI::App& command, ScoreRequest& settings, Console& console);

/// Warns of each reason why a metric is not available, or fails with it if no metric is left.
void tell_of_unavailable(std::span<const UnavailableMetric> unavailable, const ScoreRequest& request, Console& console);

/// The arguments of `score`, with a flag such as `-ref` as `--reference`: CLI11 takes one dash for one letter.
std::vector<std::string> with_scorer_flags_spelt_out(std::vector<std::string> arguments);

} // namespace verbena
