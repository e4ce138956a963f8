// Why two numbers for one system differ: the same outputs, scored in each of the usual ways.
#pragma once

#include "actions/comparing/ranking.h"

namespace verbena {

struct ScoringVariant {
    /// Such as "sacrebleu" or "Lower case".
    Message title;
    /// Its board has the same systems and segments.
    Ranking ranking;
};

struct ScoreExplanation {
    /// As scored; under the other profile; in lower case; and, where that changes a text, with apostrophes unified
    /// and without CSV quoting.
    std::vector<ScoringVariant> variants;
    /// In plain words: what moves the scores, where a ranking flips, and which leads lie within noise.
    std::vector<Message> findings;
};

/// Scores everything again for each variant, so run it in the background. BERTScore and coverage are left out.
ScoreExplanation explain_scores(const Ranking& ranking, const Monitor& monitor);

} // namespace verbena
