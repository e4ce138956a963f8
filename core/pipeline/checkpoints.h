// Keeps a run's best model on disk: the one that does best on the dev set, or without a dev set the latest.
#pragma once

#include "base/error.h"
#include "engine/trainer.h"
#include "pipeline/dev_set.h"
#include "pipeline/workplace.h"

namespace verbena {

/// All that later checkpoints depend on.
struct CheckpointHistory {
    std::int64_t last_step = 0;
    std::int64_t last_samples = 0;
    double last_progress = 0;
    /// How long the last one took.
    std::optional<double> last_seconds;
    /// The one that lies in `model/`.
    std::optional<std::int64_t> saved_step;
    std::optional<DevResult> best;
    /// How many in a row have been no better than that.
    std::int64_t since_best = 0;
};

class Checkpoints {
public:
    enum class Occasion : std::uint8_t { planned, stop };

    Checkpoints(const Trainer& trainer, const Tokenizer& tokenizer, std::optional<DevSet> dev, Workplace workplace,
                const CheckpointHistory& history = {});

    const CheckpointHistory& history() const { return history_; }

    /// At most twenty in a run, and so far apart that measuring takes a few percent of the time.
    bool is_due(std::int64_t step, std::int64_t samples, double progress) const;

    /// Measures the model as it is after `step`, and saves it if it is the best so far. Refuses one that has diverged.
    void take(std::int64_t step, std::int64_t samples, double progress, Occasion occasion = Occasion::planned);

    /// What the next one will take, going by the last, or before the first by the speed of training.
    double expected_seconds(double trained_tokens_per_second) const;

    Message early_end() const;

    /// The failure to report when the loss at `step` is no longer a number.
    Error divergence(std::int64_t step) const;

private:
    const Trainer* trainer_;
    const Tokenizer* tokenizer_;
    std::optional<DevSet> dev_;
    Workplace workplace_;
    CheckpointHistory history_;
};

} // namespace verbena
