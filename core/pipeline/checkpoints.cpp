#include "pipeline/checkpoints.h"

#include <cmath>

namespace verbena {

Checkpoints::Checkpoints(const Trainer& trainer, const Tokenizer& tokenizer, std::optional<DevSet> dev,
                         Workplace workplace, const CheckpointHistory& history)
    : trainer_(&trainer),
      tokenizer_(&tokenizer),
      dev_(std::move(dev)),
      workplace_(std::move(workplace)),
      history_(history) {}

bool Checkpoints::is_due(std::int64_t step, std::int64_t samples, double progress) const {
    constexpr std::int64_t min_steps = 100;
    constexpr double training_per_measuring = 24;
    constexpr double min_progress = 0.05;
    const double min_samples = dev_ ? training_per_measuring * dev_->cost_in_samples() : 0;
    return step - history_.last_step >= min_steps &&
           static_cast<double>(samples - history_.last_samples) >= min_samples &&
           progress - history_.last_progress >= min_progress;
}

void Checkpoints::take(std::int64_t step, std::int64_t samples, double progress, Occasion occasion) {
    if (step == history_.last_step) {
        return;
    }
    const Stopwatch stopwatch;
    if (!trainer_->weights_are_finite()) {
        throw divergence(step);
    }
    const std::optional<DevResult> result = dev_ ? std::optional(dev_->measure(*trainer_)) : std::nullopt;
    if (result && !std::isfinite(result->loss)) {
        throw divergence(step);
    }
    // Early on, a score can stay at zero while the loss falls.
    const bool is_best =
        !result || !history_.best ||
        std::pair(result->merit, -result->loss) > std::pair(history_.best->merit, -history_.best->loss);
    history_.since_best = is_best ? 0 : history_.since_best + 1;
    if (is_best) {
        // The weights go last, because they are what marks the folder as a model.
        if (!history_.saved_step) {
            tokenizer_->save(workplace_.run.model());
        }
        trainer_->save(workplace_.run.model());
        history_.saved_step = step;
        history_.best = result;
    }
    workplace_.report(
        Checkpointed{.step = step,
                     .dev_loss = result ? std::optional(result->loss) : std::nullopt,
                     .dev_score = result ? result->score : std::nullopt,
                     .is_saved = is_best,
                     .sample_outputs = dev_ ? dev_->sample_outputs(*trainer_) : std::vector<std::string>(),
                     .is_interim = occasion == Occasion::stop});

    history_.last_step = step;
    history_.last_samples = samples;
    history_.last_progress = progress;
    history_.last_seconds = stopwatch.seconds();
}

double Checkpoints::expected_seconds(double trained_tokens_per_second) const {
    return history_.last_seconds.value_or(dev_ ? dev_->cost_in_tokens() / trained_tokens_per_second : 0);
}

Message Checkpoints::early_end() const {
    return Message(phrase("Training ends early at step %1: the dev set has shown no gain since step %2."),
                   history_.last_step, history_.saved_step.value_or(0));
}

Error Checkpoints::divergence(std::int64_t step) const {
    if (!history_.saved_step) {
        return Error(phrase("The loss stopped being a number at step %1, before the first checkpoint; train again "
                            "with a lower learning rate."),
                     step);
    }
    return Error(phrase("The loss stopped being a number at step %1; the checkpoint of step %2 is kept, and a lower "
                        "learning rate may get further."),
                 step, *history_.saved_step);
}

} // namespace verbena
