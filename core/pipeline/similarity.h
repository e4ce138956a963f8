// BERTScore, as a job and as the judge of a training run's checkpoints.
#pragma once

#include "kernels/backend.h"
#include "pipeline/workplace.h"

namespace verbena {

Finished perform(const SimilarityJob& job, const Workplace& workplace);

/// Loads the encoder. The function scores an output for each segment of `references`.
std::function<double(std::span<const std::string>)> make_bertscorer(MetricKind kind, const Embedder& embedder,
                                                                    References references, Backend backend);

} // namespace verbena
