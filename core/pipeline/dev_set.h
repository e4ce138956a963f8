// Measures a model that is being trained: by its loss, and by the metric that chooses its checkpoint.
#pragma once

#include "engine/trainer.h"
#include "pipeline/workplace.h"

namespace verbena {

struct DevResult {
    double loss = 0;
    std::optional<double> score;
    /// Whichever of the two chooses the checkpoint, signed so that more is better.
    double merit = 0;
};

class DevSet {
public:
    /// `samples` must not be empty. On a CPU, only an evenly spread share of a large set is used.
    DevSet(std::span<const Sample> samples, const TrainingJob& job, const Tokenizer& tokenizer,
           std::int64_t vocabulary_size, Backend backend);

    /// Roughly how many samples, and tokens, training gets through in the time that measuring takes.
    double cost_in_samples() const { return cost_per_sample_ * static_cast<double>(examples_.size()); }
    double cost_in_tokens() const;

    DevResult measure(const Trainer& trainer) const;

    /// For the first three distinct inputs, by greedy search.
    std::vector<std::string> sample_outputs(const Trainer& trainer) const;

private:
    const Tokenizer* tokenizer_;
    std::vector<Sample> shown_inputs_;
    std::vector<Example> examples_;
    double cost_per_sample_;
    /// Empty if the loss chooses.
    std::function<double(const Generator&)> score_;
    bool lower_score_is_better_ = false;
};

} // namespace verbena
