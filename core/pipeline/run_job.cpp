#include "pipeline/run_job.h"

#include "base/error.h"
#include "pipeline/failure.h"
#include "pipeline/generation.h"
#include "pipeline/similarity.h"
#include "pipeline/training.h"

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace verbena {
namespace {

constexpr std::chrono::milliseconds between_looks(25);

/// Other jobs are done by the first rank alone.
std::optional<Hardware> hardware_to_share(const Job& job) {
    if (const auto* training = std::get_if<TrainingJob>(&job)) {
        return training->hardware;
    }
    const auto* generation = std::get_if<GenerationJob>(&job);
    return generation != nullptr ? std::optional(generation->hardware) : std::nullopt;
}

/// One rank's part in a job. The first rank holds the run and writes its events.
class Worker {
public:
    explicit Worker(RunFolder run) : run_(std::move(run)), given_(given_rank()) {
        if (!given_ || given_->number == 0) {
            writer_.emplace(run_);
        }
    }

    bool work(const std::function<bool()>& is_signalled) {
        const std::jthread watcher([&](const std::stop_token& job_ended) {
            while (!job_ended.stop_requested() && !is_signalled() && !(writer_ && run_.stop_is_requested())) {
                std::this_thread::sleep_for(between_looks);
            }
            stop_.request_stop();
        });
        try {
            form_team();
            succeed(do_part());
            return true;
        } catch (const Cancelled&) {
            if (const std::optional<Message> reason = team_ ? team_->loss() : std::nullopt) {
                fail(*reason);
                return false;
            }
            succeed({.was_stopped = true});
            return true;
        } catch (const RanksDisconnected& exception) {
            fail(await_loss().value_or(explain_failure(exception, run_)));
        } catch (const std::exception& exception) {
            std::cerr << exception.what() << '\n';
            fail(explain_failure(exception, run_));
        }
        return false;
    }

private:
    void form_team() {
        if (given_) {
            team_.emplace(run_, *given_, Team::Others::are_started_elsewhere, stop_.get_token());
            return;
        }
        const std::int64_t ranks = hardware_to_share(run_.job()).value_or(Hardware()).ranks;
        if (ranks < 1 || ranks > most_ranks) {
            throw Error(phrase("A job can have from 1 to %1 ranks, not %2."), most_ranks, ranks);
        }
        if (const auto count = static_cast<int>(ranks); count > 1) {
            team_.emplace(run_, GivenRank{.count = count, .local_count = count}, Team::Others::are_started_here,
                          stop_.get_token());
        }
    }

    Finished do_part() {
        const Job job = run_.job();
        if (!writer_ && !hardware_to_share(job)) {
            return {};
        }
        const std::jthread guard = team_ ? std::jthread(std::bind_front(&Worker::guard_team, this)) : std::jthread();
        const Workplace workplace{.run = run_,
                                  .writer = writer_ ? &*writer_ : nullptr,
                                  .stop = stop_.get_token(),
                                  .team = team_ ? &*team_ : nullptr};
        return std::visit([&workplace](const auto& kind) { return perform(kind, workplace); }, job);
    }

    /// Ends the work when a rank is lost. A GPU that waits for that rank never returns, so it then ends the process.
    void guard_team(const std::stop_token& part_ended) {
        constexpr int looks_per_check = 20;
        constexpr double seconds_of_grace = 60;
        std::optional<Message> reason;
        for (int looks = 0; !reason && !part_ended.stop_requested(); ++looks) {
            reason = looks % looks_per_check == 0 ? team_->loss() : std::nullopt;
            std::this_thread::sleep_for(between_looks);
        }
        if (!reason) {
            return;
        }
        stop_.request_stop();
        for (const Stopwatch since_loss; !part_ended.stop_requested(); std::this_thread::sleep_for(between_looks)) {
            if (since_loss.seconds() > seconds_of_grace) {
                fail(*reason);
                std::_Exit(EXIT_FAILURE);
            }
        }
    }

    /// A rank's connections close a moment before it says why, or loses its lock.
    std::optional<Message> await_loss() const {
        constexpr double seconds_of_patience = 15;
        for (const Stopwatch waited; !team_->loss() && waited.seconds() < seconds_of_patience;) {
            std::this_thread::sleep_for(between_looks);
        }
        return team_->loss();
    }

    void succeed(const Finished& finished) const {
        if (team_) {
            team_->leave(finished.was_stopped ? Message(phrase("It was stopped.")) : Message());
        }
        if (team_ && writer_) {
            team_->await_others({});
            team_->disband();
        }
        if (writer_) {
            writer_->emit_event(finished);
        }
    }

    void fail(const Message& reason) const {
        if (writer_) {
            writer_->emit_event(Failed{.message = reason});
        } else {
            std::cerr << reason.text() << '\n';
        }
        if (team_) {
            team_->leave(reason);
        }
    }

    RunFolder run_;
    std::optional<GivenRank> given_;
    std::optional<RunWriter> writer_;
    std::optional<Team> team_;
    std::stop_source stop_;
};

} // namespace

bool run_job(const RunFolder& run, const std::function<bool()>& is_signalled) {
    return Worker(run).work(is_signalled);
}

} // namespace verbena
