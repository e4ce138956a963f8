// BERTScore of an output that has several references.
#pragma once

#include "jobs/job.h"

namespace verbena {

/// Precision, recall and F1 are each taken at the reference where they are highest. `kind` says which.
double best_similarity(MetricKind kind, std::span<const Similarity> with_references);

} // namespace verbena
