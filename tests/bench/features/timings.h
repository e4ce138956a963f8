// How long each feature took at each size, and what that says of its growth.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace verbena {

/// In milliseconds, of all threads.
struct ProcessorTime {
    double all = 0;
    /// Without the kernel's share, which is mostly the handing out of fresh memory.
    double own = 0;

    ProcessorTime operator-(const ProcessorTime& earlier) const {
        return {.all = all - earlier.all, .own = own - earlier.own};
    }
};

/// `whose` is as for `getrusage`.
ProcessorTime processor_time(int whose);

/// In milliseconds.
struct Timing {
    std::string feature;
    /// Until its result was there.
    double elapsed = 0;
    /// A busy machine changes this little, so growth is judged by it.
    ProcessorTime processor;
    /// The longest time in which the window handled no event, and the most work that its thread did in such a time.
    std::optional<double> freeze;
    double freeze_work = 0;
};

struct SizedTimings {
    std::size_t entries = 0;
    std::vector<Timing> timings;
};

/// A table in Markdown, and then a list of what freezes the window or grows faster than its job.
void print_timings(const std::vector<SizedTimings>& sizes);

} // namespace verbena
