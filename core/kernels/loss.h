// The softmax over the vocabulary, for training and for search.
#pragma once

#include "kernels/tensor.h"

namespace verbena {

/// The cross-entropy of each row of `logits` against its target, summed, and multiplied by `weight`. Its gradient
/// replaces the logits, which are the largest tensor of a training step and are so never held twice. Rows past the last
/// target are filler, and get a gradient of zero. `smoothing` is the share of each target that is spread over all
/// tokens.
Tensor replace_with_loss_gradient(const Tensor& logits, const Tensor& targets, double weight, double smoothing);

/// The log-softmax of each row, in fp32. It may overwrite `logits`.
Tensor to_log_probabilities(const Tensor& logits);

} // namespace verbena
