#include "timings.h"

#include <fmt/ranges.h>
#include <sys/resource.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr double longest_freeze = 100;
/// Sorting and the processor's caches account for this much.
constexpr double steepest_growth = 1.6;
/// Below this, a ratio of two times is noise.
constexpr double least_telling_time = 20;

const Timing* timing_of(const std::string& feature, const SizedTimings& size) {
    const auto found = std::ranges::find(size.timings, feature, &Timing::feature);
    return found != size.timings.end() ? &*found : nullptr;
}

/// Processor time for each entry at the largest size, over that at the size before.
std::optional<double> growth_of(const Timing& largest, const std::vector<SizedTimings>& sizes,
                                double ProcessorTime::* part) {
    const SizedTimings* before = sizes.size() > 1 ? &sizes[sizes.size() - 2] : nullptr;
    const Timing* smaller = before != nullptr ? timing_of(largest.feature, *before) : nullptr;
    if (smaller == nullptr || largest.processor.all < least_telling_time) {
        return std::nullopt;
    }
    return largest.processor.*part / std::max(smaller->processor.*part, least_telling_time) *
           static_cast<double>(before->entries) / static_cast<double>(sizes.back().entries);
}

std::string cell_of(const Timing* timing) {
    if (timing == nullptr) {
        return {};
    }
    return timing->freeze
               ? fmt::format("{:.0f} ({:.0f}, {:.0f})", timing->elapsed, *timing->freeze, timing->freeze_work)
               : fmt::format("{:.0f}", timing->elapsed);
}

} // namespace

ProcessorTime processor_time(int whose) {
    rusage usage{};
    ::getrusage(whose, &usage);
    const auto milliseconds = [](timeval time) {
        return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_usec) / 1e3);
    };
    return {.all = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), .own = milliseconds(usage.ru_utime)};
}

void print_timings(const std::vector<SizedTimings>& sizes) {
    std::string rule = "|---|---|";
    fmt::print("| Milliseconds (longest freeze, and the processor's time in it) |");
    for (const SizedTimings& size : sizes) {
        fmt::print(" {} entries |", size.entries);
        rule += "---|";
    }
    fmt::print(" Growth |\n{}\n", rule);

    std::vector<std::string> misses;
    for (const Timing& largest : sizes.back().timings) {
        fmt::print("| {} |", largest.feature);
        for (const SizedTimings& size : sizes) {
            fmt::print(" {} |", cell_of(timing_of(largest.feature, size)));
        }
        const std::optional<double> growth = growth_of(largest, sizes, &ProcessorTime::all);
        fmt::print(" {} |\n", growth ? fmt::format("{:.1f}", *growth) : "");
        if (largest.freeze > longest_freeze) {
            misses.push_back(fmt::format("- {} freezes the window: {}\n", largest.feature, cell_of(&largest)));
        }
        if (growth > steepest_growth) {
            misses.push_back(fmt::format("- {} grows {:.1f} times as fast as its job; without the kernel, {:.1f}\n",
                                         largest.feature, *growth,
                                         growth_of(largest, sizes, &ProcessorTime::own).value_or(0)));
        }
    }
    fmt::print("\nMisses at the largest size: {}\n{}\n", misses.size(), fmt::join(misses, ""));
}

} // namespace verbena
