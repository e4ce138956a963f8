// Jobs on this machine: trainings, which take turns at its devices, and errands.
#include "base/error.h"
#include "jobs/child_process.h"
#include "jobs/devices.h"
#include "jobs/run_follower.h"
#include "jobs/worker.h"
#include "platform/machine.h"
#include "queue/attendance.h"
#include "queue/enlisting.h"
#include "queue/keeping/watch.h"

#include <fmt/format.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace verbena {
namespace {

constexpr std::string_view gpu_prefix = "cuda:";

/// Named as `CUDA_VISIBLE_DEVICES` names them, so that jobs which were started under different values agree.
std::vector<std::string> usable_gpus() {
    // Asking the worker takes a moment, which a machine without NVIDIA's driver is spared.
    if (!has_nvidia_device()) {
        return {};
    }
    std::istringstream visible(environment("CUDA_VISIBLE_DEVICES").value_or(""));
    std::vector<std::string> names;
    int index = 0;
    for (const GpuDevice& gpu : find_devices().gpus) {
        std::string name = std::to_string(index++);
        if (std::string given; std::getline(visible, given, ',')) {
            name = given;
        }
        if (!gpu.obstacle) {
            names.push_back(std::string(gpu_prefix) + name);
        }
    }
    return names;
}

/// Otherwise a `train` that a script has killed would hold up all of the script's later ones.
void stop_if_deserted(const RunFolder& ahead, const RunFolder& waiting) {
    if (is_deserted(ahead) && !is_deserted(waiting) && wish_for(ahead) == Wish::none) {
        make_wish(ahead, Wish::stop);
    }
}

/// Empty if a wish came first.
std::vector<std::string> wait_for_devices(Watch& watch) {
    const Hardware hardware = std::get<TrainingJob>(watch.run().job()).hardware;
    std::vector<std::string> candidates = hardware.device == Device::cpu ? std::vector<std::string>() : usable_gpus();
    if (candidates.empty()) {
        candidates = {"cpu"};
    }
    while (watch.wish() == Wish::none) {
        std::vector<std::string> devices;
        std::string ahead;
        watch.change_entry([&](Board& board, BoardEntry& entry) {
            entry.waits = true;
            entry.candidates = candidates;
            entry.devices.clear();
            if (const BoardEntry* other = take_turn(board, entry, static_cast<std::size_t>(hardware.ranks))) {
                ahead = other->title;
                stop_if_deserted(RunFolder(other->folder), watch.run());
            }
            devices = entry.devices;
        });
        if (!devices.empty()) {
            return devices;
        }
        watch.post(RunState::queued, Message(phrase("Waiting for \"%1\""), ahead));
        watch.rest(std::chrono::milliseconds(300), Wish::none);
    }
    return {};
}

Invocation worker_on(std::span<const std::string> devices, const RunFolder& run) {
    Invocation worker = worker_invocation({run.path()});
    for (const std::string& device : devices) {
        if (device.starts_with(gpu_prefix)) {
            std::string& visible = worker.variables["CUDA_VISIBLE_DEVICES"];
            visible += (visible.empty() ? "" : ",") + device.substr(gpu_prefix.size());
        }
    }
    return worker;
}

Message explain_death(ExitStatus exit, bool memory_ran_out, const RunFolder& run) {
    if (exit.was_killed()) {
        return Message(memory_ran_out ? phrase("The system killed the worker because the memory ran out; close other "
                                               "programs and resume, or choose a smaller model or batch.")
                                      : phrase("The worker was killed."));
    }
    if (exit.signal != 0) {
        return Message(phrase("The worker was ended by a signal: %1."), exit.signal_description());
    }
    return Message(phrase("The worker ended unexpectedly; it last said: %1"), last_line_of(run.log()));
}

} // namespace

Ending work_here(Watch& watch) {
    const std::vector<std::string> devices =
        watch.entry().takes_turns() ? wait_for_devices(watch) : std::vector<std::string>();
    if (const Wish wish = watch.wish(); wish != Wish::none || (watch.entry().takes_turns() && devices.empty())) {
        return ending_by(wish);
    }
    watch.post(RunState::running);
    const std::int64_t kills_before = memory_kills();
    const ChildProcess worker(worker_on(devices, watch.run()), {});
    std::optional<ExitStatus> exit;
    while (!(exit = worker.wait(std::chrono::milliseconds(200)))) {
        if (watch.wish() == Wish::cancel) {
            worker.kill();
        }
    }
    if (std::optional<Ending> ending = watch.last_word()) {
        return std::move(*ending);
    }
    if (watch.wish() == Wish::cancel) {
        return ending_by(Wish::cancel);
    }
    return {.reason = explain_death(*exit, memory_kills() > kills_before, watch.run())};
}

Ending run_errand(Watch& watch) {
    // The command line tells of progress and of failure on standard error. Its results would only hide that.
    const Capture results;
    Invocation command{.words = watch.entry().words, .folder = watch.entry().working_folder};
    command.words.insert(command.words.begin(), keeper_command().words.front());
    const std::uintmax_t earlier_log = size_or_zero(watch.run().log());
    const auto latest_remark = [&] {
        return size_or_zero(watch.run().log()) > earlier_log ? last_line_of(watch.run().log()) : "";
    };

    watch.post(RunState::running);
    const ChildProcess errand(command, {.output = results.descriptor()});
    bool has_asked_to_stop = false;
    std::optional<ExitStatus> exit;
    while (!(exit = errand.wait(std::chrono::milliseconds(300)))) {
        watch.post(RunState::running, Message(phrase("%1"), latest_remark()));
        if (watch.wish() != Wish::none && !std::exchange(has_asked_to_stop, true)) {
            errand.send_signal(SIGTERM);
        }
    }
    const std::string remark = latest_remark();
    std::ofstream(watch.run().log(), std::ios::app) << results.text();
    if (has_asked_to_stop) {
        return ending_by(watch.wish());
    }
    if (exit->signal != 0) {
        return {.reason = Message(phrase("The command was ended by a signal: %1."), exit->signal_description())};
    }
    constexpr std::string_view label = "Error: ";
    return exit->is_success()
               ? Ending{.state = RunState::finished}
               : Ending{.state = RunState::failed,
                        .reason = Message(phrase("%1"), remark.substr(remark.starts_with(label) ? label.size() : 0))};
}

} // namespace verbena
