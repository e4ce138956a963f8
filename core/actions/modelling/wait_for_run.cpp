#include "actions/modelling/train.h"
#include "base/message_parts.h"

#include <fmt/format.h>

#include <chrono>
#include <thread>

namespace verbena {
namespace {

Progress progress_of_generating(const Generated& generated) {
    return {.activity = Message(phrase("Generating")),
            .done = static_cast<std::uint64_t>(generated.done),
            .total = static_cast<std::uint64_t>(generated.total),
            .seconds_left = generated.seconds_left};
}

Progress progress_of_run(const RunStatus& status) {
    if (status.state != RunState::loading && status.state != RunState::running) {
        return {.activity = status.note.empty() ? title_of(status.state)
                                                : Message(phrase("%1: %2"), title_of(status.state), status.note)};
    }
    if (status.steps.empty() && !status.note.empty()) {
        return {.activity = status.note};
    }
    if (status.generated) {
        return progress_of_generating(*status.generated);
    }
    if (!status.steps.empty()) {
        const Trained& last = status.steps.back();
        return {.activity = Message(phrase("Training, loss %1"), spell_decimal(last.loss, 3)),
                .done = static_cast<std::uint64_t>(last.step),
                .total = static_cast<std::uint64_t>(last.total_steps),
                .seconds_left = last.seconds_left};
    }
    if (status.started) {
        return {.activity = Message(phrase("Working on %1, in %2"), status.started->device, status.started->precision)};
    }
    return {.activity = Message(phrase("Loading the model"))};
}

} // namespace

RunStatus wait_for_run(const RunFolder& run, const Monitor& monitor) {
    constexpr std::chrono::milliseconds between_looks(20);
    RunFollower follower(run);
    const RunStatus& status = follower.status();
    std::size_t notices_told = 0;
    for (follower.update();; follower.update()) {
        for (; notices_told < status.notices.size(); ++notices_told) {
            monitor.warn(status.notices[notices_told]);
        }
        if (!is_active(status.state)) {
            break;
        }
        monitor.report(progress_of_run(status));
        // A run that is just being resumed withdraws the request, so once is not enough.
        if (monitor.stop.stop_requested() && !run.stop_is_requested()) {
            run.request_stop();
        }
        std::this_thread::sleep_for(between_looks);
    }
    if (!status.finished) {
        throw Error(status.failure);
    }
    // A short job starts and ends between two looks.
    if (status.generated) {
        monitor.report(progress_of_generating(*status.generated));
    }
    return status;
}

} // namespace verbena
