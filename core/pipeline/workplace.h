// What every kind of job is given to work with.
#pragma once

#include "base/monitor.h"
#include "jobs/run_writer.h"
#include "pipeline/team.h"

#include <chrono>
#include <stop_token>

namespace verbena {

struct Workplace {
    RunFolder run;
    /// Only the first rank has one.
    const RunWriter* writer = nullptr;
    std::stop_token stop;
    /// Null for a worker that is on its own.
    const Team* team = nullptr;

    Rank rank() const { return team != nullptr ? team->rank() : Rank(); }
    int ranks_here() const { return team != nullptr ? team->ranks_on_this_machine() : 1; }

    void report(const Event& event) const {
        if (writer != nullptr) {
            writer->emit_event(event);
        }
    }

    /// For work through the run's inputs.
    Monitor monitor() const {
        const auto report_progress = [this](const Progress& progress) {
            report(Generated{.done = static_cast<std::int64_t>(progress.done),
                             .total = static_cast<std::int64_t>(progress.total),
                             .seconds_left = progress.seconds_left.value_or(0)});
        };
        return {.on_progress = report_progress,
                .on_warning = [this](const Message& warning) { report(Notice{.message = warning}); },
                .stop = stop};
    }
};

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace verbena
