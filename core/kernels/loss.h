// The loss of training, with its softmax over the vocabulary.
#pragma once

#include "kernels/tensor.h"

namespace verbena {

/// The cross-entropy of each row of `logits` against its target, summed, and multiplied by `weight`. Its gradient
/// replaces the logits, which are the largest tensor of a training step and are so never held twice. Rows past the last
/// target are filler, and get a gradient of zero. `smoothing` is the share of each target that is spread over all
/// tokens.
Tensor replace_with_loss_gradient(const Tensor& logits, const Tensor& targets, double weight, double smoothing);

} // namespace verbena
