// chrF++: the F-score of character and word n-grams, against each segment's best reference.
#pragma once

#include "metrics/metric.h"

namespace verbena {

std::unique_ptr<Metric> make_chrf(Profile profile, const References& references);

} // namespace verbena
