#include "cli/progress_display.h"

#include "base/platform.h"
#include "cli/terminal_text.h"
#include "platform/descriptors.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace verbena {
namespace {

using namespace std::chrono_literals;

std::string spell_amount(const Progress& progress, std::optional<double> seconds_left) {
    if (progress.total == 0) {
        return {};
    }
    std::string amount = progress.unit == Progress::Unit::bytes
                             ? fmt::format("{:.1f}/{:.1f} MB", static_cast<double>(progress.done) / 1e6,
                                           static_cast<double>(progress.total) / 1e6)
                             : fmt::format("{}/{}", progress.done, progress.total);
    if (seconds_left && std::isfinite(*seconds_left)) {
        amount += fmt::format(", {} left", spell_duration(*seconds_left));
    }
    return amount;
}

std::string draw_bar(const Progress& progress, std::size_t width) {
    const std::size_t filled = std::min(progress.done, progress.total) * width / progress.total;
    return fmt::format("[{:#<{}}{:-<{}}]", "", filled, "", width - filled);
}

/// The line stays short of the terminal's edge, because one that wraps cannot be redrawn.
std::string bar_line(const Progress& progress, const std::string& activity, const std::string& amount) {
    constexpr std::size_t widest_bar = 30;
    constexpr std::size_t punctuation = 5;
    const std::size_t width = terminal_width(standard_error).value_or(80) - 1;
    const std::size_t taken = display_width(activity) + amount.size() + punctuation;
    if (progress.total == 0 || taken >= width) {
        return cut_to_width(activity + ' ' + amount, width);
    }
    return fmt::format("{} {} {}", activity, draw_bar(progress, std::min(widest_bar, width - taken)), amount);
}

} // namespace

ProgressDisplay::ProgressDisplay()
    : is_terminal_(is_terminal(standard_error) && environment("TERM") != "dumb"),
      // Work that is over at once needs no progress.
      next_showing_(Clock::now() + (is_terminal_ ? 200ms : 2000ms)) {}

void ProgressDisplay::show(const Progress& progress) {
    const Clock::time_point now = Clock::now();
    if (progress.activity.pattern() != activity_ || progress.done < done_at_start_) {
        activity_ = progress.activity.pattern();
        activity_start_ = now;
        done_at_start_ = progress.done;
        next_showing_ = std::min(next_showing_, now + 2s);
    }
    if (now < next_showing_) {
        return;
    }
    next_showing_ = now + (is_terminal_ ? 100ms : 15'000ms);

    const std::string activity = printable(progress.activity.text());
    const std::string amount = spell_amount(progress, seconds_left(progress, now));
    const std::string text = is_terminal_ ? fmt::format("\r{}\x1b[K", bar_line(progress, activity, amount))
                                          : fmt::format("{}{}{}\n", activity, amount.empty() ? "" : ": ", amount);
    std::fputs(text.c_str(), stderr);
    is_on_screen_ = is_terminal_;
}

void ProgressDisplay::clear() {
    if (is_on_screen_) {
        std::fputs("\r\x1b[K", stderr);
        is_on_screen_ = false;
    }
}

std::optional<double> ProgressDisplay::seconds_left(const Progress& progress, Clock::time_point now) const {
    if (progress.seconds_left || progress.done <= done_at_start_ || progress.done > progress.total) {
        return progress.seconds_left;
    }
    const std::chrono::duration<double> spent = now - activity_start_;
    return spent.count() * static_cast<double>(progress.total - progress.done) /
           static_cast<double>(progress.done - done_at_start_);
}

} // namespace verbena
