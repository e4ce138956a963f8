// All that the command line prints: results on standard output, and everything else on standard error.
#pragma once

#include "base/monitor.h"
#include "cli/progress_display.h"
#include "cli/table.h"

#include <nlohmann/json.hpp>

#include <set>

namespace verbena {

/// Keys are printed in the order in which they were set.
using JsonResult = nlohmann::ordered_json;

/// Whoever read the results has had enough, as `head` does. It is no failure.
struct OutputClosed : std::exception {};

class Console {
public:
    /// For actions. It shows their progress and warnings, and must not outlive the console.
    Monitor monitor();

    /// From now on Ctrl+C and SIGTERM stop the monitor instead of ending the program. Call it before any thread starts.
    void stop_on_signals();

    void print_line(std::string_view line);
    /// Its tabs stay, so that the text can be saved and read again.
    void print_lines(std::string_view text);
    void print_table(const Table& table);
    void print_json(const JsonResult& json);
    /// Throws if the results could not all be written.
    static void flush();

    void note(std::string_view text);
    /// Each warning is given once.
    void warn(const Message& warning);

private:
    void put_line(const std::string& line);

    ProgressDisplay progress_;
    std::set<std::string> warnings_;
    std::stop_source stop_;
};

} // namespace verbena
