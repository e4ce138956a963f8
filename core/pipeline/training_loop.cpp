#include "pipeline/training_loop.h"

#include "pipeline/schedule.h"
#include "search/batches.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

/// Batches without end, each example once in every epoch.
class BatchStream {
public:
    BatchStream(std::span<const Example> examples, const TrainingSettings& settings)
        : examples_(examples), size_(static_cast<std::size_t>(settings.batch)), seed_(settings.seed) {
        std::ranges::transform(examples, std::back_inserter(lengths_), &Example::length);
    }

    std::int64_t steps_per_epoch() const { return static_cast<std::int64_t>((examples_.size() + size_ - 1) / size_); }

    std::vector<Example> next() {
        if (left_in_epoch_.empty()) {
            left_in_epoch_ = plan_epoch(lengths_, size_, seed_, epochs_++);
        }
        std::vector<Example> batch = members_of(left_in_epoch_.back(), examples_);
        left_in_epoch_.pop_back();
        return batch;
    }

private:
    std::span<const Example> examples_;
    std::size_t size_;
    std::uint64_t seed_;
    std::vector<std::size_t> lengths_;
    std::uint64_t epochs_ = 0;
    std::vector<Batch> left_in_epoch_;
};

/// What training has done so far.
struct Tally {
    std::int64_t steps = 0;
    std::int64_t samples = 0;
    std::size_t tokens = 0;
    /// Without the checkpoints.
    double seconds_in_steps = 0;
    /// One for each step that has been reported.
    std::vector<float> losses;

    void add(std::span<const Example> batch) {
        ++steps;
        samples += std::ssize(batch);
        for (const Example& example : batch) {
            tokens += example.length();
        }
    }

    double tokens_per_second() const { return steps == 0 ? 0 : static_cast<double>(tokens) / seconds_in_steps; }

    double mean_of_last_losses(std::size_t count) const {
        const std::span last = std::span(losses).last(std::min(count, losses.size()));
        return last.empty() ? 0 : std::reduce(last.begin(), last.end(), 0.0) / static_cast<double>(last.size());
    }
};

/// Often enough to look live, and in a long run seldom enough for its events to stay few.
double seconds_between_reports(double seconds_so_far) {
    return std::clamp(seconds_so_far / 1000, 0.25, 5.0);
}

} // namespace

Finished train(Trainer& trainer, std::span<const Example> examples, const TrainingSettings& settings,
               Checkpoints& checkpoints, const Workplace& workplace) {
    BatchStream batches(examples, settings);
    const Schedule schedule(settings.length, batches.steps_per_epoch());
    const Stopwatch whole_run;
    Stopwatch since_report;
    Tally tally;
    double progress = 0;
    double last_checkpoint_seconds = 0;
    bool goes_on = !workplace.stop.stop_requested();

    while (goes_on) {
        const double learning_rate =
            settings.learning_rate * learning_rate_share(progress, settings.warm_up, settings.decay);
        const std::vector<Example> batch = batches.next();
        trainer.step(batch, learning_rate);
        tally.add(batch);

        // The last checkpoint counts as spent from the start, so that a limit in minutes covers it.
        const double seconds_spent = whole_run.seconds() + last_checkpoint_seconds;
        progress = schedule.progress(tally.steps, seconds_spent);
        goes_on = progress < 1 && !workplace.stop.stop_requested();
        const bool takes_checkpoint = !goes_on || checkpoints.is_due(tally.steps, tally.samples, progress);
        if (!takes_checkpoint && since_report.seconds() < seconds_between_reports(seconds_spent)) {
            continue;
        }

        // Losses are fetched only now, because that makes the CPU wait for a GPU.
        const std::size_t reported = tally.losses.size();
        std::ranges::copy(trainer.take_losses(), std::back_inserter(tally.losses));
        tally.seconds_in_steps += since_report.seconds();
        const double loss = tally.mean_of_last_losses(tally.losses.size() - reported);
        if (!std::isfinite(loss)) {
            throw checkpoints.divergence(tally.steps);
        }
        workplace.report(Trained{.step = tally.steps,
                                 .total_steps = schedule.total_steps(tally.steps, seconds_spent),
                                 .loss = loss,
                                 .learning_rate = learning_rate,
                                 .tokens_per_second = tally.tokens_per_second(),
                                 .seconds = whole_run.seconds(),
                                 .seconds_left = seconds_spent * (1 - progress) / progress});
        if (takes_checkpoint) {
            checkpoints.take(tally.steps, tally.samples, progress);
        }
        if (goes_on && settings.patience && checkpoints.since_best() >= *settings.patience) {
            workplace.report(Notice{.message = checkpoints.early_end()});
            progress = 1;
            goes_on = false;
        }
        last_checkpoint_seconds = checkpoints.expected_seconds(tally.tokens_per_second());
        since_report = {};
    }

    constexpr std::size_t steps_in_last_loss = 20;
    return {.was_stopped = progress < 1,
            .seconds = whole_run.seconds(),
            .steps = tally.steps,
            .samples = tally.samples,
            .tokens_per_second = tally.tokens_per_second(),
            .last_loss = tally.mean_of_last_losses(steps_in_last_loss)};
}

} // namespace verbena
