// A small batch keeps a GPU waiting for its kernels to be launched. Padded to one of a few shapes, its whole pass can
// be recorded once for each shape and replayed with one launch.
#pragma once

#include "engine/objective.h"

#include <map>

namespace verbena {

struct Bucket {
    std::int64_t count = 0;
    std::int64_t source_length = 0;
    std::int64_t target_length = 0;

    auto operator<=>(const Bucket&) const = default;
};

/// Lengths are rounded up to 16, 32, 48, 64, 96, 128, 192 and so on.
Bucket bucket_of(std::span<const Example> examples);

class BucketedPasses {
public:
    /// Gives a function that repeats its argument's work on the same tensors. It may call that meanwhile.
    using Recorder = std::function<std::function<void()>(const std::function<void()>&)>;

    BucketedPasses(const Transformer& model, std::vector<Parameter> parameters, Recorder recorder);

    /// Whether `examples` make a pass that is small enough to gain.
    static bool suits(std::span<const Example> examples);

    /// What `mean_loss` gives, in one pass. The parameters must have no gradient, and get one that is valid until the
    /// next call. The objective's dropout and smoothing must be the same in every call.
    Tensor mean_loss(std::span<const Example> examples, const Objective& objective);

private:
    struct Recording {
        Tensor inputs;
        std::function<void()> replay;
    };

    void run_pass(Bucket bucket, const Tensor& inputs, const Objective& objective) const;

    const Transformer* model_;
    std::vector<Parameter> parameters_;
    Recorder recorder_;
    /// Where every recording leaves its results.
    std::vector<Tensor> gradients_;
    Tensor loss_;
    std::map<Bucket, Recording> recordings_;
};

} // namespace verbena
