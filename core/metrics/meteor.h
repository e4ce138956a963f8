// Meteor 1.5 as the challenge's scorer runs it, in either profile: as English, as Russian, or for any other language.
#pragma once

#include "metrics/metric.h"

namespace verbena {

std::unique_ptr<Metric> make_meteor(Profile profile, std::string_view language, const References& references,
                                    const std::optional<std::filesystem::path>& meteor_data);

} // namespace verbena
