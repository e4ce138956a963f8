// Coverage as a metric: how many of every 100 triples the outputs mention. It needs triples, and no references.
#pragma once

#include "actions/scoring/score.h"
#include "checking/checker_source.h"

namespace verbena {

bool asks_for_coverage(const ScoreRequest& request);

/// If the request asks for coverage, gives it its entries' triples, and the checker that `source` makes.
void prepare_coverage(Comparison& comparison, std::span<const Entry> corpus, const CheckerSource& source,
                      const Monitor& monitor);

/// The segments with a reference, ascending. Where none has one, all are scored if coverage can be.
std::vector<std::size_t> scored_segments_of(const ScoreRequest& request);

/// If the request asks for coverage, puts it among each system's scores, or says why it is not available.
void add_coverage(ScoreReport& report, const ScoreRequest& request, const Monitor& monitor);

} // namespace verbena
