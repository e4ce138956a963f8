// A model that is being trained: it takes steps, is measured and is saved. When to do which is its caller's choice.
#pragma once

#include "engine/example.h"
#include "models/model_config.h"
#include "nn/backend.h"

#include <memory>
#include <optional>

namespace verbena {

struct TrainerSettings {
    Backend backend;
    double dropout = 0;
    double weight_decay = 0;
    std::uint64_t seed = 0;
};

class Trainer {
public:
    /// Starts from the weights in `model_folder`, or without one from random weights.
    Trainer(const ModelConfig& config, const std::optional<fs::path>& model_folder, const TrainerSettings& settings);
    Trainer(const Trainer&) = delete;
    Trainer(Trainer&&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    Trainer& operator=(Trainer&&) = delete;
    ~Trainer();

    std::int64_t parameter_count() const;

    /// One update. On a GPU it returns before the work is done.
    void step(std::span<const Example> batch, double learning_rate);

    /// The mean loss per target token of each step since the last call. It waits for those steps.
    std::vector<float> take_losses();

    /// The mean loss per target token, without dropout.
    double measure_loss(std::span<const Example> examples) const;

    bool weights_are_finite() const;

    /// Writes the config and the weights.
    void save(const fs::path& folder) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace verbena
