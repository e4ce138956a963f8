// Progress on standard error: a bar that redraws itself on a terminal, and a plain line now and then in a log.
#pragma once

#include "base/monitor.h"

#include <chrono>

namespace verbena {

class ProgressDisplay {
public:
    ProgressDisplay();

    void show(const Progress& progress);

    /// Takes the bar off the screen, to make way for other text.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    std::optional<double> seconds_left(const Progress& progress, Clock::time_point now) const;

    bool is_terminal_;
    bool is_on_screen_ = false;
    std::string activity_;
    Clock::time_point activity_start_;
    std::uint64_t done_at_start_ = 0;
    Clock::time_point next_showing_;
};

} // namespace verbena
