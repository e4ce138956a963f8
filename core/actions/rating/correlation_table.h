// How well automatic metrics follow the ratings.
#pragma once

#include "actions/rating/rating_tables.h"

namespace verbena {

/// For each metric, rows for its correlation with each criterion's z-scores: over texts, and over systems.
RatingTable correlation_table(const RatingResults& results, std::span<const MetricProbe> metrics,
                              const Catalogue& words);

} // namespace verbena
