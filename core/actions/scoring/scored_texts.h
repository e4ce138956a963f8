// A request's texts as the metrics get them, and what the metrics count in them.
#pragma once

#include "actions/scoring/score.h"

namespace verbena {

/// The segments that have a reference, in NFC.
struct ScoredTexts {
    /// For each, its number in the request.
    std::vector<std::size_t> numbers;
    References references;
    /// For each system.
    std::vector<std::vector<std::string>> outputs;
    /// For each system, whether NFC changed one of its texts or a reference.
    std::vector<bool> changed_by_nfc;
};

/// Refuses a system whose number of texts is not the number of segments, and a request without any reference.
ScoredTexts scored_texts_of(const ScoreRequest& request);

struct CountedMetric {
    MetricKind kind{};
    std::shared_ptr<const Metric> metric;
    /// For each system, each scored segment's.
    std::vector<std::vector<SegmentCounts>> counts;
};

} // namespace verbena
