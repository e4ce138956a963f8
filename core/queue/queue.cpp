#include "queue/queue.h"

#include "base/error.h"
#include "base/hash.h"
#include "jobs/posting.h"
#include "queue/attendance.h"
#include "queue/enlisting.h"
#include "queue/wishes.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

RunStatus look_at(const RunFolder& run) {
    RunFollower follower = RunFollower::from_near_end(run);
    follower.update();
    return follower.status();
}

std::optional<BoardEntry> entry_of(const RunFolder& run) {
    Board board = read_board();
    const BoardEntry* entry = board.find(run);
    return entry != nullptr ? std::optional(*entry) : std::nullopt;
}

void check_applies(JobControl control, const RunFolder& run, RunState state) {
    constexpr std::array refusals{phrase("\"%1\" cannot be paused, since its state is %2."),
                                  phrase("\"%1\" cannot be resumed, since its state is %2."),
                                  phrase("\"%1\" cannot be stopped, since its state is %2."),
                                  phrase("\"%1\" cannot be cancelled, since its state is %2.")};
    if (!applies_to(control, state)) {
        const std::optional<BoardEntry> entry = entry_of(run);
        throw Error(refusals.at(static_cast<std::size_t>(control)), entry ? entry->title : run.name(), name_of(state));
    }
}

/// A home that cannot be written, as in some containers, is no reason not to train.
std::optional<Message> obstacle_to_queueing() {
    try {
        change_board([](Board& /*board*/) {});
        return std::nullopt;
    } catch (const Error& error) {
        return error.message();
    }
}

/// Slurm or a server has the job, or at least all that it did since it was sent.
bool is_away(const RunFolder& run) {
    return !read_posting(run).value_or(Posting()).ticket.empty();
}

bool is_in_line(const BoardEntry& entry) {
    if (!entry.takes_turns()) {
        return false;
    }
    const RunState state = read_posting(RunFolder(entry.folder)).value_or(Posting{.state = RunState::failed}).state;
    return state == RunState::queued || state == RunState::paused;
}

} // namespace

void check_placement(const Placement& placement) {
    entry_for(placement);
}

RunFolder submit_run(const Launch& launch) {
    const BoardEntry entry = entry_for(std::get<TrainingJob>(launch.job).hardware.placement);
    Launch kept = launch;
    if (const std::optional<Message> obstacle = entry.place ? std::nullopt : obstacle_to_queueing()) {
        kept.notices.emplace_back(phrase("This job starts at once, and is not listed. %1"), *obstacle);
        return launch_run(kept);
    }
    kept.command = keeper_command();
    kept.prepare = [&](const RunFolder& run) {
        if (launch.prepare) {
            launch.prepare(run);
        }
        enlist(run, entry);
    };
    return launch_run(kept);
}

RunFolder errand_folder(const fs::path& subject) {
    const std::uint64_t name = stable_hash(fs::weakly_canonical(fs::absolute(subject)).string());
    return RunFolder(board_folder() / "errands" / fmt::format("{:016x}", name));
}

RunFolder start_errand(const Errand& errand) {
    RunFolder folder = errand_folder(errand.subject);
    if (is_at_work(folder)) {
        throw Error(phrase("A job is already at work on %1; wait for it, or stop it."), errand.subject);
    }
    make_folder(folder.path());
    enlist_again(folder, {.title = errand.title, .words = errand.words, .working_folder = fs::current_path()});
    return folder;
}

std::vector<ListedJob> list_jobs() {
    std::vector<ListedJob> jobs;
    for (const BoardEntry& entry : read_board().entries) {
        const RunFolder run(entry.folder);
        if (std::error_code missing; fs::exists(run.log(), missing)) {
            jobs.push_back({.id = entry.id,
                            .run = run,
                            .title = entry.title,
                            .devices = entry.devices,
                            .is_errand = entry.is_errand(),
                            .takes_turns = entry.takes_turns()});
        }
    }
    return jobs;
}

void revive_jobs() {
    for (const ListedJob& job : list_jobs()) {
        revive(job.run);
    }
}

bool applies_to(JobControl control, RunState state) {
    switch (control) {
    case JobControl::pause:
        return is_active(state) && state != RunState::paused && state != RunState::stopping;
    case JobControl::resume:
        return state == RunState::paused || (!is_active(state) && state != RunState::finished);
    case JobControl::stop:
        return is_active(state) && state != RunState::stopping;
    case JobControl::cancel:
        break;
    }
    return is_active(state);
}

void control_job(const RunFolder& run, JobControl control) {
    const RunStatus status = look_at(run);
    if (control == JobControl::cancel && !is_active(status.state) && is_away(run)) {
        write_posting(run,
                      {.place = status.place,
                       .state = RunState::cancelled,
                       .note = Message(phrase("It was given up here, and may still be at \"%1\"."), status.place)});
        return;
    }
    // A job that is still saving for a pause can be told to go on, or to end there.
    const bool is_pausing = status.state == RunState::stopping && wish_for(run) == Wish::pause;
    check_applies(control, run, is_pausing ? RunState::paused : status.state);
    if (control != JobControl::resume) {
        make_wish(run, enum_named<Wish>(name_of(control)).value());
    } else if (is_active(status.state)) {
        forget_desertion(run);
        release(run);
    } else {
        resume_job(run, {.place = status.place});
    }
}

void resume_job(const RunFolder& run, const Placement& placement) {
    const RunStatus status = look_at(run);
    const std::optional<BoardEntry> before = entry_of(run);
    check_applies(JobControl::resume, run, status.state);
    if (status.state == RunState::paused) {
        throw Error(phrase("%1 is only paused; stop it before it goes elsewhere."), run.name());
    }
    if (before && before->is_errand()) {
        enlist_again(run, *before);
        return;
    }
    if (!std::holds_alternative<TrainingJob>(run.job())) {
        throw Error(phrase("%1 is not a training, so it cannot be resumed; run it again."), run.path());
    }
    BoardEntry entry = entry_for(placement);
    entry.id = before ? before->id : 0;
    if (is_away(run) && (entry.place ? entry.place->name : "") != status.place) {
        throw Error(
            phrase("%1 is still at \"%2\"; resume it there to fetch it, or cancel it to give up what it did there."),
            run.name(), status.place);
    }
    if (!entry.place && obstacle_to_queueing()) {
        restart_unlisted(run);
    } else {
        enlist_again(run, std::move(entry));
    }
}

void move_job(const RunFolder& run, std::size_t position) {
    change_board([&](Board& board) {
        const BoardEntry* job = board.find(run);
        if (job == nullptr || !is_in_line(*job)) {
            throw Error(phrase("%1 is not waiting for a device of this machine, so it has no position to change."),
                        run.name());
        }
        const BoardEntry moved = *job;
        std::erase(board.entries, moved);
        const auto is_successor = [&position](const BoardEntry& other) { return is_in_line(other) && position-- == 0; };
        board.entries.insert(std::ranges::find_if(board.entries, is_successor), moved);
    });
}

} // namespace verbena
