#include "jobs/best_similarity.h"

#include <algorithm>

namespace verbena {

double best_similarity(MetricKind kind, std::span<const Similarity> with_references) {
    const auto part = [kind](const Similarity& similarity) {
        if (kind == MetricKind::bertscore) {
            return similarity.f1;
        }
        return kind == MetricKind::bertscore_recall ? similarity.recall : similarity.precision;
    };
    return part(std::ranges::max(with_references, {}, part));
}

} // namespace verbena
