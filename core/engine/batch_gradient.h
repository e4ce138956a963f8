// The loss and the gradient of a whole batch, however many passes and ranks it takes.
#pragma once

#include "engine/bucketed_passes.h"
#include "engine/trainer.h"

namespace verbena {

class BatchGradient {
public:
    BatchGradient(const Transformer& model, std::vector<Parameter> parameters, const TrainerSettings& settings);

    /// Returns the mean loss per target token, and gives the parameters its gradient. What is dropped out depends on
    /// the seed, `step` and the rank alone.
    Tensor operator()(std::span<const Example> batch, std::int64_t step);

    Thrift thrift() const {
        return {.accumulation = objective_.accumulation, .recomputes = objective_.pass.recomputes};
    }

private:
    Tensor of_share(std::span<const Example> share, std::int64_t step);
    void sum_over_ranks(const Tensor& loss) const;

    const Transformer* model_;
    std::vector<Parameter> parameters_;
    const RankGroup* ranks_;
    Rank rank_;
    std::uint64_t seed_;
    Objective objective_;
    std::optional<BucketedPasses> graphs_;
};

/// Returns what `work` does. Each time that the memory runs out in it, `objective` is made to take less for so many
/// examples, and it is called again.
Tensor within_memory(Objective& objective, std::size_t examples, const std::function<Tensor()>& work);

} // namespace verbena
