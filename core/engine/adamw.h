// AdamW on fp32 master weights, with the gradient's norm clipped to 1.
#pragma once

#include "nn/parameters.h"

namespace verbena {

class AdamW {
public:
    AdamW(const std::vector<Parameter>& parameters, double weight_decay);

    /// Uses the parameters' gradients up. It never waits for the device.
    void step(double learning_rate);

private:
    /// Parameters that one call to LibTorch updates.
    struct Group {
        std::vector<Tensor> values;
        std::vector<Tensor> masters;
        std::vector<Tensor> means;
        std::vector<Tensor> variances;
        double pace = 1;
    };

    Tensor gradient_norm() const;

    std::vector<Group> groups_;
    Tensor steps_;
    double weight_decay_;
};

} // namespace verbena
