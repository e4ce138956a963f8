#include "queue/keeping/watch.h"

#include "jobs/run_follower.h"

#include <thread>

namespace verbena {

Watch::Watch(BoardEntry entry)
    : entry_(std::move(entry)), run_(entry_.folder), posting_(read_posting(run_).value_or(Posting())) {}

void Watch::check_exists() const {
    if (std::error_code unreadable; !fs::exists(run_.log(), unreadable) && !unreadable) {
        throw RunIsGone();
    }
}

Wish Watch::wish() const {
    check_exists();
    return wish_for(run_);
}

void Watch::post(RunState state, Message note) {
    check_exists();
    if (state != posting_.state || note != posting_.note) {
        posting_.state = state;
        posting_.note = std::move(note);
        write_posting(run_, posting_);
    }
}

void Watch::set_ticket(std::string ticket) {
    check_exists();
    posting_.ticket = std::move(ticket);
    // Without a ticket, only a later posting may say what became of the job.
    if (!posting_.ticket.empty()) {
        write_posting(run_, posting_);
    }
}

void Watch::change_entry(const std::function<void(Board&, BoardEntry&)>& change) const {
    check_exists();
    change_board([&](Board& board) {
        if (board.find(run_) == nullptr) {
            board.add(entry_);
        }
        change(board, *board.find(run_));
    });
}

void Watch::rest(std::chrono::milliseconds longest, Wish known) const {
    const auto end = std::chrono::steady_clock::now() + longest;
    while (wish() == known && std::chrono::steady_clock::now() < end) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

std::optional<Ending> Watch::last_word() const {
    RunFollower follower = RunFollower::from_near_end(run_);
    follower.update();
    const std::optional<Event>& word = follower.last_word();
    if (!word) {
        return std::nullopt;
    }
    const auto* failed = std::get_if<Failed>(&*word);
    return Ending{.state = state_after(*word), .reason = failed != nullptr ? failed->message : Message()};
}

} // namespace verbena
