// A keeper's watch over one job, and the ways in which a job is seen through. Each of those returns when the job's
// worker has ended or never will start, and passes the user's wishes on meanwhile.
#pragma once

#include "jobs/posting.h"
#include "queue/board.h"
#include "queue/wishes.h"

#include <chrono>

namespace verbena {

struct Ending {
    RunState state = RunState::interrupted;
    Message reason;
};

/// How a job ends that was not at work when the wish came, or that was killed for it.
inline Ending ending_by(Wish wish) {
    return wish == Wish::cancel ? Ending{.state = RunState::cancelled, .reason = Message(phrase("It was cancelled."))}
                                : Ending{.state = RunState::stopped};
}

/// The run's folder has been deleted, and there is nothing left to keep.
struct RunIsGone : std::exception {};

class Watch {
public:
    explicit Watch(BoardEntry entry);

    const BoardEntry& entry() const { return entry_; }
    const RunFolder& run() const { return run_; }
    const Posting& posting() const { return posting_; }

    // These throw `RunIsGone`, so that every loop of a keeper's ends with its folder.
    Wish wish() const;
    void post(RunState state, Message note = {});
    void set_ticket(std::string ticket);
    void change_entry(const std::function<void(Board&, BoardEntry&)>& change) const;

    /// Sleeps that long, or until the wish is another than `known`.
    void rest(std::chrono::milliseconds longest, Wish known) const;

    /// How the worker's events end, if they do.
    std::optional<Ending> last_word() const;

private:
    void check_exists() const;

    BoardEntry entry_;
    RunFolder run_;
    Posting posting_;
};

Ending work_here(Watch& watch);
Ending work_through_slurm(Watch& watch, const SlurmSettings& settings);
Ending work_on_server(Watch& watch, const JobPlace& place);
Ending run_errand(Watch& watch);

} // namespace verbena
