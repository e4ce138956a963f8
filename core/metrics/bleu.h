// BLEU as sacreBLEU computes it by default, which is also the challenge's. The profile changes only the signature.
#pragma once

#include "metrics/metric.h"

namespace verbena {

std::unique_ptr<Metric> make_bleu(Profile profile, const References& references);

} // namespace verbena
