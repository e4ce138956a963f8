#include "pipeline/batch_stream.h"

#include <algorithm>

namespace verbena {

BatchStream::BatchStream(std::span<const Example> examples, const TrainingSettings& settings)
    : examples_(examples), size_(static_cast<std::size_t>(settings.batch)), seed_(settings.seed) {
    std::ranges::transform(examples, std::back_inserter(lengths_), &Example::length);
}

std::vector<Example> BatchStream::after(std::int64_t steps) {
    if (const std::int64_t epoch = steps / steps_per_epoch(); epoch != planned_epoch_) {
        plan_ = plan_epoch(lengths_, size_, seed_, static_cast<std::uint64_t>(epoch));
        planned_epoch_ = epoch;
    }
    return members_of(plan_.rbegin()[steps % steps_per_epoch()], examples_);
}

} // namespace verbena
