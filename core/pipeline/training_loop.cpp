#include "pipeline/training_loop.h"

#include "engine/memory.h"
#include "jobs/resuming.h"
#include "pipeline/schedule.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

/// What the ranks settle before each step. The first says what is to be done, and any may ask for a stop.
struct Agreement {
    /// Nothing at the end of training.
    std::optional<double> learning_rate;
    bool wants_stop = false;
};

Agreement agree(const RankGroup* ranks, const Agreement& own) {
    std::array terms{own.learning_rate ? 1.0 : 0.0, own.learning_rate.value_or(0), own.wants_stop ? 1.0 : 0.0};
    if (ranks != nullptr) {
        ranks->sum(terms);
    }
    const auto [takes_step, learning_rate, stops] = terms;
    return {.learning_rate = takes_step > 0 ? std::optional(learning_rate) : std::nullopt, .wants_stop = stops > 0};
}

double mean_of_losses(std::span<const float> losses) {
    return losses.empty() ? 0 : std::accumulate(losses.begin(), losses.end(), 0.0) / static_cast<double>(losses.size());
}

/// Often enough to look live, and in a long run seldom enough for its events to stay few.
double seconds_between_reports(double seconds_so_far) {
    return std::clamp(seconds_so_far / 1000, 0.25, 5.0);
}

/// Saving takes a hundredth of the time, unless a kill would then cost more than half an hour.
double seconds_between_saves(double seconds_per_save) {
    return std::clamp(100 * seconds_per_save, 5.0, 1800.0);
}

Message describe_thrift(Thrift thrift) {
    return Message(thrift.recomputes ? phrase("The memory ran out, so each batch now goes through the model in %1 "
                                              "passes, with gradient checkpointing. The update is the same.")
                                     : phrase("The memory ran out, so each batch now goes through the model in %1 "
                                              "passes. The update is the same."),
                   thrift.accumulation);
}

class TrainingLoop {
public:
    TrainingLoop(Training training, const TrainingJob& job, Checkpoints& checkpoints, const Workplace& workplace)
        : training_(std::move(training)),
          job_(&job),
          checkpoints_(&checkpoints),
          workplace_(&workplace),
          schedule_(job.training.length, training_.batches.steps_per_epoch()),
          state_(training_.state),
          saved_steps_(state_.steps),
          seconds_per_save_(static_cast<double>(trainer().state_bytes()) / guessed_bytes_per_second) {
        state_.thrift = trainer().thrift();
    }

    Finished run() {
        while (!state_.has_ended() && !is_stopping_ && !workplace_->stop.stop_requested()) {
            take_step();
            if (!state_.has_ended()) {
                do_what_is_due();
            }
        }
        agree(training_.ranks, {});
        report();
        if (state_.has_ended()) {
            checkpoints_->take(state_.steps, state_.samples, state_.progress);
            save();
        } else {
            // The state comes first: a scheduler that has asked for the stop will not wait long.
            if (state_.steps != saved_steps_) {
                save();
            }
            checkpoints_->take(state_.steps, state_.samples, state_.progress, Checkpoints::Occasion::stop);
        }
        return {.was_stopped = !state_.has_ended(),
                .seconds = seconds(),
                .steps = state_.steps,
                .samples = state_.samples,
                .tokens_per_second = tokens_per_second(),
                .last_loss = mean_of_losses(state_.losses)};
    }

private:
    static constexpr double guessed_bytes_per_second = 500e6;
    static constexpr std::ptrdiff_t steps_in_last_loss = 20;

    Trainer& trainer() const { return *training_.trainer; }
    double seconds() const { return training_.state.seconds + since_start_.seconds(); }
    double tokens_per_second() const {
        return state_.seconds_in_steps == 0 ? 0 : static_cast<double>(state_.tokens) / state_.seconds_in_steps;
    }

    /// The last checkpoint counts as spent from the start, so that a limit in minutes covers it.
    double seconds_spent() const { return seconds() + last_checkpoint_seconds_; }

    void take_step() {
        const TrainingSettings& settings = job_->training;
        learning_rate_ =
            settings.learning_rate * learning_rate_share(state_.progress, settings.warm_up, settings.decay);
        is_stopping_ = agree(training_.ranks, {.learning_rate = learning_rate_}).wants_stop;
        const std::vector<Example> batch = training_.batches.after(state_.steps);
        trainer().step(batch, learning_rate_);

        ++state_.steps;
        state_.samples += std::ssize(batch);
        for (const Example& example : batch) {
            state_.tokens += example.length();
        }
        state_.progress = schedule_.progress(state_.steps, seconds_spent());
        if (const Thrift thrift = trainer().thrift(); thrift != std::exchange(state_.thrift, thrift)) {
            workplace_->report(Notice{.message = describe_thrift(thrift)});
        }
    }

    void do_what_is_due() {
        const std::optional<std::int64_t> save_every = job_->hardware.save_every;
        const bool saves = save_every ? state_.steps - saved_steps_ >= *save_every
                                      : since_save_.seconds() >= seconds_between_saves(seconds_per_save_);
        const bool takes_checkpoint = checkpoints_->is_due(state_.steps, state_.samples, state_.progress);
        if (!saves && !takes_checkpoint && since_report_.seconds() < seconds_between_reports(seconds())) {
            return;
        }
        report();
        if (takes_checkpoint) {
            checkpoints_->take(state_.steps, state_.samples, state_.progress);
        }
        if (job_->training.patience && checkpoints_->history().since_best >= *job_->training.patience) {
            workplace_->report(Notice{.message = checkpoints_->early_end()});
            state_.progress = 1;
        } else if (saves) {
            save();
        }
        last_checkpoint_seconds_ = checkpoints_->expected_seconds(tokens_per_second());
        since_report_ = {};
    }

    /// Losses are fetched only here, because that makes the CPU wait for a GPU.
    void report() {
        const std::vector<float> losses = trainer().take_losses();
        if (losses.empty()) {
            return;
        }
        state_.seconds_in_steps += since_report_.seconds();
        if (!std::isfinite(mean_of_losses(losses))) {
            throw checkpoints_->divergence(state_.steps);
        }
        std::ranges::copy(losses, std::back_inserter(state_.losses));
        state_.losses.erase(state_.losses.begin(),
                            state_.losses.end() - std::min(steps_in_last_loss, std::ssize(state_.losses)));
        workplace_->report(Trained{.step = state_.steps,
                                   .total_steps = schedule_.total_steps(state_.steps, seconds_spent()),
                                   .loss = mean_of_losses(losses),
                                   .learning_rate = learning_rate_,
                                   .tokens_per_second = tokens_per_second(),
                                   .seconds = seconds(),
                                   .seconds_left = seconds_spent() * (1 - state_.progress) / state_.progress,
                                   .peak_memory = peak_memory(training_.backend)});
    }

    /// A state is three times the size of its model, so a disk without room for one does not end the training.
    void save() {
        const Stopwatch stopwatch;
        if (!state_.has_ended() && !trainer().weights_are_finite()) {
            throw checkpoints_->divergence(state_.steps);
        }
        state_.seconds = seconds();
        state_.checkpoints = checkpoints_->history();
        try {
            save_state(trainer(), workplace_->run, state_);
            saving_fails_ = false;
        } catch (const Error& error) {
            if (!std::exchange(saving_fails_, true) && !state_.has_ended()) {
                workplace_->report(Notice{.message = Message(phrase("The state is not saved, so a resume would go on "
                                                                    "from step %1. %2"),
                                                             saved_step(workplace_->run), error.message())});
            }
        }
        saved_steps_ = state_.steps;
        seconds_per_save_ = stopwatch.seconds();
        since_save_ = {};
    }

    Training training_;
    const TrainingJob* job_;
    Checkpoints* checkpoints_;
    const Workplace* workplace_;
    Schedule schedule_;
    TrainingState state_;

    double learning_rate_ = 0;
    bool is_stopping_ = false;
    double last_checkpoint_seconds_ = 0;
    std::int64_t saved_steps_;
    double seconds_per_save_;
    bool saving_fails_ = false;
    Stopwatch since_start_;
    Stopwatch since_report_;
    Stopwatch since_save_;
};

} // namespace

Finished lead_training(Training training, const TrainingJob& job, Checkpoints& checkpoints,
                       const Workplace& workplace) {
    return TrainingLoop(std::move(training), job, checkpoints, workplace).run();
}

void assist_training(Training training, const std::stop_token& stop) {
    constexpr std::int64_t steps_between_clearing = 1000;
    for (std::int64_t steps = training.state.steps;; ++steps) {
        const Agreement agreed = agree(training.ranks, {.wants_stop = stop.stop_requested()});
        if (!agreed.learning_rate) {
            return;
        }
        training.trainer->step(training.batches.after(steps), *agreed.learning_rate);
        if (steps % steps_between_clearing == 0) {
            training.trainer->take_losses();
        }
    }
}

} // namespace verbena
