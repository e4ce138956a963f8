// What every metric does with its segments: works through them in parallel, and says how it did so.
#pragma once

#include "base/parallel.h"
#include "metrics/metric.h"

namespace verbena {

/// `work(segment)` for each segment below `count`, in order.
template <typename Work>
auto map_segments(std::size_t count, const Monitor& monitor, const Work& work) {
    std::vector<decltype(work(count))> results(count);
    parallel_for(count, [&](std::size_t segment) {
        monitor.throw_if_stopped();
        results[segment] = work(segment);
    });
    return results;
}

/// The largest number of references that a segment has.
std::size_t most_references(const References& references);

/// A signature in sacreBLEU's manner: `settings` between the fields that all metrics have.
std::string make_signature(Profile profile, const References& references, std::string_view settings);

} // namespace verbena
