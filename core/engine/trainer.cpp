#include "engine/trainer.h"

#include "engine/adamw.h"
#include "engine/objective.h"

#include <ATen/Context.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/stack.h>

namespace verbena {

struct Trainer::State {
    State(const ModelConfig& config, Weights weights, const TrainerSettings& settings)
        : parameters(std::move(weights), settings.backend, Purpose::training),
          model(config, parameters),
          optimiser(parameters.trained(), settings.weight_decay),
          dropout(settings.dropout) {}

    Parameters parameters;
    Transformer model;
    AdamW optimiser;
    double dropout;
    std::vector<Tensor> losses;
};

Trainer::Trainer(const ModelConfig& config, const std::optional<fs::path>& model_folder,
                 const TrainerSettings& settings) {
    at::manual_seed(settings.seed);
    Weights weights = model_folder ? load_weights(*model_folder, config) : random_weights(config);
    state_ = std::make_unique<State>(config, std::move(weights), settings);
}

Trainer::~Trainer() = default;

std::int64_t Trainer::parameter_count() const {
    std::int64_t count = 0;
    for (const Parameter& parameter : state_->parameters.trained()) {
        count += parameter.value.numel();
    }
    return count;
}

void Trainer::step(std::span<const Example> batch, double learning_rate) {
    state_->losses.push_back(mean_loss(state_->model, batch, state_->dropout));
    state_->optimiser.step(learning_rate);
}

std::vector<float> Trainer::take_losses() {
    if (state_->losses.empty()) {
        return {};
    }
    const Tensor stacked = at::stack(std::exchange(state_->losses, {})).cpu();
    const std::span losses = elements<const float>(stacked);
    return {losses.begin(), losses.end()};
}

double Trainer::measure_loss(std::span<const Example> examples) const {
    const at::NoGradGuard no_gradients;
    return mean_loss(state_->model, examples, 0).item<double>();
}

bool Trainer::weights_are_finite() const {
    return std::ranges::all_of(state_->parameters.trained(), [](const Parameter& parameter) {
        return std::isfinite(parameter.master.sum().item<float>());
    });
}

void Trainer::save(const fs::path& folder) const {
    save_weights(folder, state_->model.config(), unstack(state_->parameters.trained(), &Parameter::master));
}

} // namespace verbena
