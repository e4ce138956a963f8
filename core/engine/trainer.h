// A model that is being trained: it takes steps, is measured and is saved. When to do which is its caller's choice.
#pragma once

#include "engine/example.h"
#include "engine/generator.h"
#include "models/adapter_config.h"
#include "ranks/rank_group.h"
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
    /// Of the embedding and the head, in ascending order. All, if it is empty.
    Tokens kept_rows;
    std::vector<NewToken> new_tokens;
};

/// What gives the same update in less memory and more time.
struct Thrift {
    /// The least number of passes that a batch takes.
    std::size_t accumulation = 1;
    bool recomputes = false;

    bool operator==(const Thrift&) const = default;
};

struct TrainerSettings {
    Backend backend;
    double dropout = 0;
    double weight_decay = 0;
    double label_smoothing = 0;
    Thrift thrift;
    /// If set, the model is frozen and this adapter is trained.
    std::optional<AdapterConfig> lora;
    /// A whole model is saved, with the adapter added in. It must be set unless training starts from a plain folder.
    bool merges = false;
    std::uint64_t seed = 0;
    /// If set, each of them takes the same steps, and computes its share of each batch.
    const RankGroup* ranks = nullptr;
    /// On a GPU, small passes are replayed as CUDA graphs.
    bool uses_graphs = false;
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

    /// That of the settings, or more if the memory has run out in a step.
    Thrift thrift() const;

    /// The mean loss per target token of each step since the last call. It waits for those steps.
    std::vector<float> take_losses();

    /// The mean cross-entropy per target token, without dropout or smoothing.
    double measure_loss(std::span<const Example> examples) const;
    /// Writes with the weights as they are at the time.
    Generator generator() const;

    bool weights_are_finite() const;

    /// Writes the config and the weights, of the model or of the adapter.
    void save(const fs::path& folder) const;

    /// All that steps have changed. A trainer that was made like this one goes on from it as this one would.
    void save_state(const fs::path& file) const;
    void load_state(const fs::path& file, std::int64_t steps);
    std::int64_t state_bytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Writes a whole model with the adapter added into its weights.
void merge_model(const fs::path& model_folder, const fs::path& adapter_folder, const fs::path& merged_folder);

} // namespace verbena
