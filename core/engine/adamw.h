// AdamW on fp32 master weights, with the gradient's norm clipped to 1.
#pragma once

#include "kernels/adam_update.h"
#include "nn/parameters.h"

namespace verbena {

class AdamW {
public:
    AdamW(const std::vector<Parameter>& parameters, double weight_decay);

    /// Uses the parameters' gradients up. It never waits for a GPU.
    void step(double learning_rate);
    std::int64_t steps() const { return steps_; }

    /// All that steps change, in fp32 and by names that are the same on every backend.
    const Weights& state() const { return state_; }
    /// Goes on from a file that `state` was written to after so many steps.
    void load_state(const fs::path& file, std::int64_t steps);

private:
    /// Parameters of one type and pace, which a GPU updates in one call.
    struct Group {
        std::vector<AdamTensors> members;
        double pace = 1;
    };

    AdamStep step_for(const Group& group, double learning_rate) const;
    void update_on_cpu(double learning_rate) const;
    void update_on_gpu(double learning_rate) const;

    std::vector<Group> groups_;
    Weights state_;
    std::int64_t steps_ = 0;
    double weight_decay_;
};

} // namespace verbena
