// The scores that systems would have if a flaw of form, such as CSV quoting, were cleaned out of all texts.
#pragma once

#include "actions/scoring/scored_texts.h"

namespace verbena {

using TextCleaner = std::string (*)(std::string_view);

struct SideScores {
    /// Such as `BLEU 21.05, TER 67.10`.
    Message scores;
    std::size_t changed_outputs = 0;
    std::size_t changed_references = 0;
};

/// For each system; none where the cleaning moves no score by a tenth of a point. BERTScore is left out.
std::vector<std::optional<SideScores>> side_scores(TextCleaner clean, const ScoredTexts& texts,
                                                   std::span<const CountedMetric> metrics, const ScoreRequest& request,
                                                   const Monitor& monitor);

} // namespace verbena
