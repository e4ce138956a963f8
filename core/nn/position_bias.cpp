#include "nn/position_bias.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/zeros.h>

#include <cmath>

namespace verbena {
namespace {

/// Half of the buckets hold one distance each, and the rest widen logarithmically. Some distances fall exactly between
/// two buckets, so this uses the fp32 operations that the models were trained with.
Tensor bucket_distances(const Tensor& distances, std::int64_t buckets, std::int64_t max_distance) {
    const std::int64_t exact = buckets / 2;
    const double log_range = std::log(static_cast<double>(max_distance) / static_cast<double>(exact));
    const Tensor log_distances = distances.clamp_min(exact).to(at::kFloat).div(exact).log();
    const Tensor far = log_distances.div(log_range).mul(buckets - exact).to(at::kLong).add(exact);
    return distances.where(distances.lt(exact), far.clamp_max(buckets - 1));
}

Tensor bucket_offsets(const ModelConfig& config, Side side) {
    const std::int64_t max_distance = config.position_max_distance;
    const Tensor offsets = at::arange(-max_distance, max_distance + 1);
    if (side == Side::decoder) {
        return bucket_distances(offsets.neg().clamp_min(0), config.position_buckets, max_distance);
    }
    const std::int64_t each_way = config.position_buckets / 2;
    return bucket_distances(offsets.abs(), each_way, max_distance).add(offsets.gt(0), each_way);
}

} // namespace

PositionBias::PositionBias(Tensor weight, const ModelConfig& config, Side side, at::Device device)
    : weight_(weight.defined() ? std::move(weight) : at::zeros({config.position_buckets, 1}, device)),
      max_distance_(config.position_max_distance),
      side_(side),
      bucket_of_offset_(bucket_offsets(config, side).to(weight_.device())) {}

Tensor PositionBias::operator()(std::int64_t queries, std::int64_t keys) const {
    const Tensor positions = at::arange(keys, bucket_of_offset_.options());
    const Tensor offsets = positions.sub(positions.narrow(0, keys - queries, queries).unsqueeze(1));
    const Tensor buckets = bucket_of_offset_.take(offsets.clamp(-max_distance_, max_distance_).add_(max_distance_));
    const Tensor bias = at::embedding(weight_, buckets).permute({2, 0, 1}).unsqueeze(0).contiguous();
    return side_ == Side::decoder ? bias.masked_fill(offsets.gt(0), hidden_score) : bias;
}

} // namespace verbena
