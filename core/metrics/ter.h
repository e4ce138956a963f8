// TER: the edits, moves of whole phrases included, that turn an output into its closest reference.
#pragma once

#include "metrics/metric.h"

namespace verbena {

std::unique_ptr<Metric> make_ter(Profile profile, std::string_view language, const References& references);

} // namespace verbena
