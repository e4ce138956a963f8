// A model that is being trained: it takes steps, is measured and is saved. When to do which is its caller's choice.
#pragma once

#include "engine/example.h"
#include "engine/generator.h"
#include "models/adapter_config.h"
#include "tokenizers/extend_tokenizer.h"

#include <memory>
#include <span>

namespace verbena {

struct StartingPoint {
    ModelConfig config;
    /// Without one, the weights are random.
    std::optional<fs::path> model_folder;
    /// Is added into them.
    std::optional<fs::path> adapter_folder;
    std::vector<NewToken> new_tokens;
};

struct TrainerSettings {
    Backend backend;
    double dropout = 0;
    double weight_decay = 0;
    double label_smoothing = 0;
    std::size_t accumulation = 1;
    bool recomputes = false;
    /// If set, the model is frozen and this adapter is trained.
    std::optional<AdapterConfig> lora;
    /// A whole model is saved, with the adapter added in. It must be set unless training starts from a plain folder.
    bool merges = false;
    std::uint64_t seed = 0;
};

class Trainer {
public:
    Trainer(const StartingPoint& start, const TrainerSettings& settings);
    Trainer(const Trainer&) = delete;
    Trainer(Trainer&&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    Trainer& operator=(Trainer&&) = delete;
    ~Trainer();

    /// With the new tokens.
    const ModelConfig& config() const;
    std::int64_t parameter_count() const;
    std::int64_t trained_parameter_count() const;

    /// One update. On a GPU it returns before the work is done.
    void step(std::span<const Example> batch, double learning_rate);

    /// The mean loss per target token of each step since the last call. It waits for those steps.
    std::vector<float> take_losses();

    /// The mean cross-entropy per target token, without dropout or smoothing.
    double measure_loss(std::span<const Example> examples) const;
    /// Writes with the weights as they are at the time.
    Generator generator() const;

    bool weights_are_finite() const;

    /// Writes the config and the weights, of the model or of the adapter.
    void save(const fs::path& folder) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Writes a whole model with the adapter added into its weights.
void merge_model(const fs::path& model_folder, const fs::path& adapter_folder, const fs::path& merged_folder);

} // namespace verbena
