// T5's only sense of word order: a learned term of each attention score, for how far the key is from the query.
#pragma once

#include "kernels/layout.h"
#include "models/model_config.h"
#include "models/weight_names.h"

namespace verbena {

class PositionBias {
public:
    /// `weight` is buckets × heads. For the other families it is undefined, and every term is zero.
    PositionBias(Tensor weight, const ModelConfig& config, Side side, at::Device device);

    /// 1 × heads × queries × keys, in fp32, for queries at the last of the keys' positions. In the decoder it also
    /// hides the keys that come after a query.
    Tensor operator()(std::int64_t queries, std::int64_t keys) const;

private:
    Tensor weight_;
    std::int64_t max_distance_;
    Side side_;
    /// For each offset of a key from its query, from minus to plus `max_distance_`.
    Tensor bucket_of_offset_;
};

} // namespace verbena
