#include "engine/trainer.h"

#include "engine/adamw.h"
#include "engine/batch_gradient.h"
#include "nn/adapter.h"
#include "nn/new_rows.h"

#include <ATen/Context.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/stack.h>

namespace verbena {
namespace {

std::vector<NewRow> rows_for(std::span<const NewToken> tokens) {
    std::vector<NewRow> rows;
    std::ranges::transform(tokens, std::back_inserter(rows), [](const NewToken& token) {
        return NewRow{.token = token.id, .like = {token.like.begin(), token.like.end()}};
    });
    return rows;
}

/// What saving an adapter needs of the frozen weights, in fp32 and on the CPU.
Weights frozen_weights_to_save(const Weights& weights, const TrainerSettings& settings) {
    const auto is_needed = [&](const std::string& name) {
        const bool has_grown = (name == embedding_name || name == head_name) && weights.contains(new_rows_name(name));
        return settings.lora && (settings.merges || has_grown);
    };
    Weights needed;
    for (const auto& [name, weight] : weights) {
        if (is_needed(name)) {
            needed[name] = weight;
        }
    }
    return needed;
}

std::int64_t count_elements(const Weights& weights) {
    std::int64_t count = 0;
    for (const auto& [name, weight] : weights) {
        count += weight.numel();
    }
    return count;
}

} // namespace

struct Trainer::State {
    State(const ModelConfig& config, Weights weights, Weights frozen_weights, TrainerSettings trainer_settings)
        : settings(std::move(trainer_settings)),
          frozen(std::move(frozen_weights)),
          size(count_elements(weights)),
          parameters(std::move(weights), settings.backend, Purpose::training,
                     settings.lora ? std::optional(settings.lora->scale()) : std::nullopt),
          model(std::make_shared<Transformer>(config, parameters)),
          gradient(*model, parameters.trained(), settings),
          optimiser(parameters.trained(), settings.weight_decay) {}

    TrainerSettings settings;
    Weights frozen;
    std::int64_t size;
    Parameters parameters;
    std::shared_ptr<const Transformer> model;
    BatchGradient gradient;
    AdamW optimiser;
    std::vector<Tensor> losses;
};

Trainer::Trainer(const StartingPoint& start, const TrainerSettings& settings) {
    at::manual_seed(settings.seed);
    Weights weights = start.model_folder ? load_merged(*start.model_folder, start.config, start.adapter_folder)
                                         : random_weights(start.config);
    keep_rows(weights, start.kept_rows);
    add_new_rows(weights, rows_for(start.new_tokens));
    Weights frozen = frozen_weights_to_save(weights, settings);
    if (settings.lora) {
        weights.merge(new_pairs(start.config, *settings.lora));
    }
    state_ = std::make_unique<State>(start.config, std::move(weights), std::move(frozen), settings);
}

Trainer::~Trainer() = default;

const ModelConfig& Trainer::config() const {
    return state_->model->config();
}

std::int64_t Trainer::parameter_count() const {
    return state_->size;
}

std::int64_t Trainer::trained_parameter_count() const {
    return count_elements(unstack(state_->parameters.trained(), &Parameter::master));
}

void Trainer::step(std::span<const Example> batch, double learning_rate) {
    state_->losses.push_back(state_->gradient(batch, state_->optimiser.steps()));
    state_->optimiser.step(learning_rate);
}

Thrift Trainer::thrift() const {
    return state_->gradient.thrift();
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
    Objective objective;
    return within_memory(objective, examples.size(), [&] { return mean_loss(*state_->model, examples, objective); })
        .item<double>();
}

Generator Trainer::generator() const {
    return Generator(state_->model);
}

bool Trainer::weights_are_finite() const {
    return std::ranges::all_of(state_->parameters.trained(), [](const Parameter& parameter) {
        return std::isfinite(parameter.master.sum().item<float>());
    });
}

void Trainer::save(const fs::path& folder) const {
    const TrainerSettings& settings = state_->settings;
    Weights trained =
        unstack(state_->parameters.trained(), [](const Parameter& parameter) { return parameter.master.cpu(); });
    // What was trained comes first, as the frozen weights also hold the new rows as they started.
    trained.merge(Weights(state_->frozen));
    join_new_rows(trained);
    if (settings.lora && !settings.merges) {
        save_adapter(folder, {.config = *settings.lora, .weights = std::move(trained)});
        return;
    }
    if (settings.lora) {
        const Adapter adapter{.config = *settings.lora, .weights = take_pairs(trained)};
        merge_adapter(trained, adapter);
    }
    save_weights(folder, config(), trained);
}

void Trainer::save_state(const fs::path& file) const {
    write_weights(file, state_->optimiser.state());
}

void Trainer::load_state(const fs::path& file, std::int64_t steps) {
    state_->optimiser.load_state(file, steps);
}

std::int64_t Trainer::state_bytes() const {
    return count_elements(state_->optimiser.state()) * std::int64_t{sizeof(float)};
}

void merge_model(const fs::path& model_folder, const fs::path& adapter_folder, const fs::path& merged_folder) {
    const ModelConfig config = read_model_config(model_folder);
    if (config.family != Family::t5) {
        throw Error(phrase("%1 is no T5; Verbena writes only models of that family."), model_folder);
    }
    save_weights(merged_folder, config, load_merged(model_folder, config, adapter_folder));
}

} // namespace verbena
