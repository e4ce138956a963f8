#include "cli/console.h"

#include "base/platform.h"
#include "cli/terminal_text.h"
#include "platform/signals.h"
#include "text/lines.h"

#include <cerrno>
#include <cstdio>
#include <ranges>

namespace verbena {
namespace {

[[noreturn]] void throw_output_failure() {
    if (errno == EPIPE) {
        throw OutputClosed();
    }
    throw Error(phrase("Cannot write to standard output: %1."), last_system_error());
}

} // namespace

Monitor Console::monitor() {
    return {.on_progress = [this](const Progress& progress) { progress_.show(progress); },
            .on_warning = [this](const Message& warning) { warn(warning); },
            .stop = stop_.get_token()};
}

void Console::stop_on_signals() {
    turn_signals_into(stop_);
}

void Console::print_line(std::string_view line) {
    put_line(printable(line));
}

void Console::print_lines(std::string_view text) {
    for (const std::string& line : split_lines(text)) {
        std::string shown;
        for (const auto part : std::views::split(line, '\t')) {
            shown += printable(std::string_view(part.begin(), part.end())) + '\t';
        }
        put_line(shown.substr(0, shown.size() - 1));
    }
}

void Console::put_line(const std::string& line) {
    progress_.clear();
    if (std::puts(line.c_str()) == EOF) {
        throw_output_failure();
    }
}

void Console::print_table(const Table& table) {
    for (const std::string& line : table.lines()) {
        print_line(line);
    }
}

void Console::print_json(const JsonResult& json) {
    print_line(json.dump(-1, ' ', false, JsonResult::error_handler_t::replace));
}

void Console::flush() {
    if (std::fflush(stdout) == EOF) {
        throw_output_failure();
    }
}

void Console::note(std::string_view text) {
    progress_.clear();
    std::fputs((printable(text) + '\n').c_str(), stderr);
}

void Console::warn(const Message& warning) {
    if (warnings_.insert(warning.text()).second) {
        note("Warning: " + warning.text());
    }
}

} // namespace verbena
