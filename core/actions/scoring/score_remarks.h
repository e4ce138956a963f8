// What a reader of a system's scores should know about the texts behind them.
#pragma once

#include "actions/scoring/score.h"
#include "metrics/traits.h"

namespace verbena {

/// The segments of a request that have a reference, as the metrics get them.
struct ScoredSegments {
    /// For each, its number in the request.
    std::vector<std::size_t> numbers;
    References references;
    ScriptTally scripts;
    bool changed_by_nfc = false;
};

/// One system's outputs for those segments.
struct CountedOutputs {
    std::vector<std::string> texts;
    bool changed_by_nfc = false;
    /// For each of the request's metrics, each segment's counts.
    std::vector<std::vector<SegmentCounts>> counts;
};

std::vector<Message> remarks_on(const CountedOutputs& outputs, const ScoredSegments& segments,
                                const ScoreRequest& request, const Monitor& monitor);

} // namespace verbena
