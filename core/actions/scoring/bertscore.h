// BERTScore as bert-score 0.3.13 computes it by default, in either profile: without idf weights or rescaling.
#pragma once

#include "actions/scoring/score.h"

namespace verbena {

/// Some systems' outputs, measured against the references in one run of the encoder.
class BertScores {
public:
    /// Each system has a text for each segment of `references`.
    BertScores(const ScoreRequest& request, std::span<const std::vector<std::string>> systems,
               const References& references, const Monitor& monitor);

    /// One of `bertscore_metrics`. It can count only those systems.
    std::unique_ptr<Metric> metric(MetricKind kind) const;

    struct Measured;

private:
    std::shared_ptr<const Measured> measured_;
};

} // namespace verbena
