#include "jobs/resuming.h"

#include "base/json.h"
#include "text/lines.h"

#include <fstream>

namespace verbena {
namespace {

/// The last event of a worker's, unless the run has been reopened since.
std::optional<Event> last_work_in(const std::string& events) {
    std::optional<Event> last;
    for (const std::string& line : split_lines(events)) {
        const std::optional<Event> event = parse_event(line);
        if (!event) {
            continue;
        }
        if (std::holds_alternative<Reopened>(*event)) {
            last.reset();
        } else if (std::holds_alternative<Started>(*event) || std::holds_alternative<Finished>(*event) ||
                   std::holds_alternative<Failed>(*event)) {
            last = event;
        }
    }
    return last;
}

} // namespace

bool can_resume(const RunFolder& run, RunState state) {
    try {
        return !is_active(state) && state != RunState::finished && std::holds_alternative<TrainingJob>(run.job());
    } catch (const Error&) {
        return false;
    }
}

std::int64_t saved_step(const RunFolder& run) {
    try {
        return read_json(run.state_record()).at("steps");
    } catch (const std::exception&) {
        return 0;
    }
}

void reopen(const RunFolder& run) {
    std::error_code ignored;
    const std::string events = fs::exists(run.events(), ignored) ? read_file(run.events()) : "";
    // A kill or a full disk can leave half a line, which the next one must not be joined to.
    std::string addition = events.empty() || events.ends_with('\n') ? "" : "\n";
    if (const std::optional<Event> last = last_work_in(events)) {
        if (const auto* finished = std::get_if<Finished>(&*last); finished != nullptr && !finished->was_stopped) {
            throw Error(phrase("%1 has already been run to its end; start a new run."), run.path());
        }
        run.withdraw_stop();
        addition += to_line(Reopened{.step = saved_step(run)}) + '\n';
    }
    if (!addition.empty() && !(std::ofstream(run.events(), std::ios::app) << addition << std::flush)) {
        throw Error(phrase("Cannot write %1: %2."), run.events(), last_system_error());
    }
}

} // namespace verbena
