// This process and those that it starts. `jobs/child_process.h` makes these safe to use.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace verbena {

struct Invocation {
    /// The first is the program, which is looked for along `PATH` unless it has a slash.
    std::vector<std::string> words;
    /// These are added to the caller's.
    std::map<std::string, std::string> variables;
    /// Where it starts; empty for the caller's folder.
    std::filesystem::path folder;
};

/// The descriptors that a child reads and writes. It inherits no others.
struct ChildStreams {
    /// Without one, it reads nothing.
    std::optional<int> input;
    int output = 1;
    int errors = 2;
};

struct ExitStatus {
    int code = 0;
    /// The signal that ended it, or 0.
    int signal = 0;

    bool is_success() const { return code == 0 && signal == 0; }
    /// By the signal that cannot be caught.
    bool was_killed() const;
    std::string signal_description() const;
};

using ProcessId = int;

/// In a session of its own, so Ctrl+C does not reach it and it cannot prompt at the terminal.
ProcessId spawn_process(const Invocation& invocation, const ChildStreams& streams);
ExitStatus await_process(ProcessId process);
void signal_process(ProcessId process, int signal);
/// With what it has started in its process group.
void kill_process(ProcessId process);

/// Another program takes this one's place, in the same folder.
[[noreturn]] void replace_process(const Invocation& invocation);

/// Without the program's name.
std::vector<std::string> own_arguments();

/// Sets a variable of this process, or unsets it. Call it before any thread starts.
void set_environment(const char* name, const std::optional<std::string>& value);

} // namespace verbena
