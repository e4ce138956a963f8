#include "queue/keeping/keeper.h"

#include "base/error.h"
#include "jobs/child_process.h"
#include "jobs/resuming.h"
#include "platform/descriptors.h"
#include "queue/keeping/watch.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// Returns the wish that ended the job meanwhile, if one did.
Wish sit_out_pause(Watch& watch) {
    for (;;) {
        if (watch.wish() == Wish::pause) {
            watch.run().withdraw_stop();
        }
        const Wish wish = watch.wish();
        if (wish != Wish::pause && (wish != Wish::none || !is_held(watch.run()))) {
            return wish;
        }
        watch.change_entry([](Board& /*board*/, BoardEntry& entry) {
            entry.waits = false;
            entry.devices.clear();
        });
        watch.post(RunState::paused);
        watch.rest(std::chrono::milliseconds(200), Wish::none);
    }
}

Ending work_once(Watch& watch) {
    const BoardEntry& entry = watch.entry();
    if (entry.is_errand()) {
        return run_errand(watch);
    }
    if (watch.posting().ticket.empty()) {
        if (const std::optional<Ending> ending = watch.last_word(); ending && ending->state == RunState::finished) {
            return *ending;
        }
        reopen(watch.run());
    }
    if (entry.place && entry.place->server) {
        return work_on_server(watch, *entry.place);
    }
    return entry.place && entry.place->slurm ? work_through_slurm(watch, *entry.place->slurm) : work_here(watch);
}

Ending see_through(Watch& watch) {
    for (;;) {
        // A job that is away is found first, whatever the wish.
        if (const Wish wish = watch.posting().ticket.empty() ? sit_out_pause(watch) : Wish::none; wish != Wish::none) {
            return ending_by(wish);
        }
        Ending ending = work_once(watch);
        if (ending.state == RunState::stopped && watch.wish() == Wish::cancel) {
            return ending_by(Wish::cancel);
        }
        if (ending.state != RunState::stopped || watch.wish() != Wish::pause) {
            return ending;
        }
    }
}

Ending see_through_or_fail(Watch& watch) {
    try {
        return see_through(watch);
    } catch (const RunIsGone&) {
        throw;
    } catch (const std::exception& exception) {
        return {.state = RunState::failed, .reason = message_of(exception)};
    }
}

/// The user knows of an ending that they asked for.
void notify_desktop(const std::string& title, const Ending& ending) {
    if (!environment("DBUS_SESSION_BUS_ADDRESS") || ending.state == RunState::stopped ||
        ending.state == RunState::cancelled) {
        return;
    }
    // A summary is plain text. In a body, notify-send reads backslashes and the desktop reads markup.
    std::string body = ending.reason.text();
    for (const auto& [character, escaped] : {std::pair("\\", "\\\\"), {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}}) {
        body = replace_all(body, character, escaped);
    }
    const Message summary(phrase("%1: %2"), title_of(ending.state), title);
    run_to_end({.words = {"notify-send", "--app-name=Verbena", "--", summary.text(), body}});
}

} // namespace

void keep_job(const RunFolder& run) {
    Board board = read_board();
    const BoardEntry* entry = board.find(run);
    if (entry == nullptr) {
        throw Error(phrase("%1 is not in the queue; use verbena-cli jobs resume."), run.path());
    }
    Watch watch(*entry);
    const Ending ending = see_through_or_fail(watch);
    watch.post(ending.state, ending.reason);
    // This frees the log's lock.
    discard_own_output();
    notify_desktop(entry->title, ending);
}

} // namespace verbena
