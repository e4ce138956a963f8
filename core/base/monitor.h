// How long work tells its caller about progress and warnings, and learns that it should stop.
#pragma once

#include "base/error.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace verbena {

struct Progress {
    enum class Unit : std::uint8_t { items, bytes };

    Message activity;
    std::uint64_t done = 0;
    /// Zero while the size of the work is unknown.
    std::uint64_t total = 0;
    Unit unit = Unit::items;
    std::optional<double> seconds_left;
};

/// A default monitor listens to nothing and never stops. Callbacks run on the thread that was given the monitor.
struct Monitor {
    std::function<void(const Progress&)> on_progress;
    std::function<void(const Message&)> on_warning;
    std::stop_token stop;

    void report(const Progress& progress) const {
        if (on_progress) {
            on_progress(progress);
        }
    }

    void warn(const Message& warning) const {
        if (on_warning) {
            on_warning(warning);
        }
    }

    void throw_if_stopped() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }
};

} // namespace verbena
