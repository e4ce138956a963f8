// Batches without end, each example once in every epoch.
#pragma once

#include "engine/example.h"
#include "jobs/job.h"
#include "search/batches.h"

namespace verbena {

class BatchStream {
public:
    BatchStream(std::span<const Example> examples, const TrainingSettings& settings);

    std::int64_t steps_per_epoch() const { return static_cast<std::int64_t>((examples_.size() + size_ - 1) / size_); }

    /// The batch that follows so many steps.
    std::vector<Example> after(std::int64_t steps);

private:
    std::span<const Example> examples_;
    std::size_t size_;
    std::uint64_t seed_;
    std::vector<std::size_t> lengths_;
    std::optional<std::int64_t> planned_epoch_;
    std::vector<Batch> plan_;
};

} // namespace verbena
