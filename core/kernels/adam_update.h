// AdamW's arithmetic on a CPU, in one pass over each weight.
#pragma once

#include "kernels/tensor.h"

namespace verbena {

struct AdamStep {
    double learning_rate = 0;
    double weight_decay = 0;
    double mean_decay = 0.9;
    double variance_decay = 0.999;
    double epsilon = 1e-8;
    /// Counts from 1.
    std::int64_t number = 1;
};

/// All are contiguous and of one shape.
struct AdamTensors {
    /// Of one type. The value becomes the rounded master.
    Tensor gradient;
    Tensor value;
    /// In fp32.
    Tensor master;
    Tensor mean;
    Tensor variance;
};

double sum_of_squares(const Tensor& values);
void adam_update(const AdamTensors& tensors, const AdamStep& step, double gradient_scale);

} // namespace verbena
