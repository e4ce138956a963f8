// Explains the BLEU, chrF++, TER and METEOR of one output.
#pragma once

#include "actions/scoring/score.h"
#include "explaining/explanation.h"

namespace verbena {

/// Beyond these, nobody could read the explanation.
inline constexpr std::size_t longest_explained_text = 3000;
inline constexpr std::size_t most_explained_references = 20;

struct WorkedScores {
    /// In the order of the request's metrics, without those that are not available.
    std::vector<WorkedScore> explanations;
    std::vector<UnavailableMetric> unavailable;
};

/// `settings` is a request without texts. Blank references are absent, and one at least must be left.
WorkedScores work_out_scores(const std::string& output, const std::vector<std::string>& references,
                             ScoreRequest settings, const Monitor& monitor);

} // namespace verbena
