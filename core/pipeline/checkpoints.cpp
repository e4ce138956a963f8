#include "pipeline/checkpoints.h"

#include <cmath>

namespace verbena {

Checkpoints::Checkpoints(const Trainer& trainer, const Tokenizer& tokenizer, std::vector<Example> dev,
                         Workplace workplace)
    : trainer_(&trainer), tokenizer_(&tokenizer), dev_(std::move(dev)), workplace_(std::move(workplace)) {
    for (const Example& example : dev_) {
        dev_tokens_ += example.length();
    }
}

bool Checkpoints::is_due(std::int64_t step, std::int64_t samples, double progress) const {
    constexpr std::int64_t min_steps = 100;
    constexpr std::int64_t samples_per_dev_sample = 8;
    constexpr double min_progress = 0.05;
    return step - last_step_ >= min_steps && samples - last_samples_ >= samples_per_dev_sample * std::ssize(dev_) &&
           progress - last_progress_ >= min_progress;
}

void Checkpoints::take(std::int64_t step, std::int64_t samples, double progress) {
    if (step == last_step_) {
        return;
    }
    const Stopwatch stopwatch;
    const std::optional<double> loss = dev_.empty() ? std::nullopt : std::optional(trainer_->measure_loss(dev_));
    if (!std::isfinite(loss.value_or(0)) || !trainer_->weights_are_finite()) {
        throw divergence(step);
    }
    const bool is_best = !loss || *loss < best_loss_;
    if (is_best) {
        // The weights go last, because they are what marks the folder as a model.
        if (!saved_step_) {
            tokenizer_->save(workplace_.run.model());
        }
        trainer_->save(workplace_.run.model());
        saved_step_ = step;
        best_loss_ = loss.value_or(best_loss_);
    }
    workplace_.report(Checkpointed{.step = step, .dev_loss = loss, .is_saved = is_best});

    last_step_ = step;
    last_samples_ = samples;
    last_progress_ = progress;
    last_seconds_ = stopwatch.seconds();
}

double Checkpoints::expected_seconds(double trained_tokens_per_second) const {
    // A pass without gradients is a third of the arithmetic.
    return last_seconds_.value_or(static_cast<double>(dev_tokens_) / (3 * trained_tokens_per_second));
}

Error Checkpoints::divergence(std::int64_t step) const {
    if (!saved_step_) {
        return Error(phrase("The loss stopped being a number at step %1, before the first checkpoint; train again "
                            "with a lower learning rate."),
                     step);
    }
    return Error(phrase("The loss stopped being a number at step %1; the checkpoint of step %2 is kept, and a lower "
                        "learning rate may get further."),
                 step, *saved_step_);
}

} // namespace verbena
