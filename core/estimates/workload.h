// What a training has to compute, and what it computes on, reduced to the numbers that its costs follow from.
#pragma once

#include "jobs/devices.h"
#include "jobs/job.h"
#include "models/model_config.h"

#include <span>

namespace verbena {

struct TokenCounts {
    double source = 0;
    double target = 0;

    double total() const { return source + target; }
};

struct Workload {
    /// With the vocabulary that training has, after extending and trimming.
    ModelConfig config;
    /// Those in the model's files. A model from scratch has none.
    std::int64_t stored_weights = 0;
    std::int64_t stored_tokens = 0;
    std::int64_t new_tokens = 0;

    std::int64_t samples = 0;
    /// Of the training and dev samples.
    std::int64_t text_bytes = 0;
    TokenCounts mean;
    /// Some hundreds, the longest first.
    std::vector<TokenCounts> longest;
};

/// As it would be for an adapter, which only fits its model with all of the vocabulary.
Workload untrimmed(Workload workload);

/// The weights that training changes.
std::int64_t count_trained_weights(const Workload& workload, const TrainingSettings& settings);

/// Nothing if only minutes limit the training.
std::optional<std::int64_t> count_steps(const Workload& workload, const TrainingSettings& settings);

/// The devices of one training, and how it uses them.
struct Platform {
    /// The processor's or the card's.
    std::string name;
    bool is_gpu = false;
    bool uses_bf16 = false;
    /// Whether it has instructions for bf16.
    bool has_bf16 = false;
    std::int64_t cores = 1;
    std::int64_t ranks = 1;
    /// In bytes: that of each card, or the machine's. Nothing if it is not known.
    std::optional<double> memory;

    /// The samples of a batch that one rank takes.
    std::int64_t share_of(std::int64_t batch) const { return (batch + ranks - 1) / ranks; }
};

/// What the worker would pick.
Platform choose_platform(const Hardware& hardware, const Devices& devices);

} // namespace verbena
