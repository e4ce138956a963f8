// Starts other programs. No shell is involved, so every word arrives as it is.
#pragma once

#include "base/files.h"
#include "platform/processes.h"

#include <chrono>
#include <cstdio>
#include <future>
#include <memory>
#include <optional>
#include <vector>

namespace verbena {

/// It has a session of its own, so Ctrl+C does not reach it and it cannot prompt at the terminal.
class ChildProcess {
public:
    ChildProcess(const Invocation& invocation, const ChildStreams& streams);
    /// Kills a child that has not ended and was not released.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess(ChildProcess&&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ChildProcess& operator=(ChildProcess&&) = delete;

    /// Nothing if it is still running after that long.
    std::optional<ExitStatus> wait(std::chrono::milliseconds longest) const;

    void send_signal(int number) const;
    /// Also kills what it has started in its process group.
    void kill() const;
    /// Lets it outlive this object and this process.
    void release() { is_released_ = true; }

private:
    ProcessId id_;
    std::shared_future<ExitStatus> exit_;
    bool is_released_ = false;
};

/// A nameless file for a child to print into. Unlike a pipe it never fills up, and needs no reader meanwhile.
class Capture {
public:
    Capture();

    int descriptor() const;
    std::string text() const;

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

struct ProgramResult {
    ExitStatus exit;
    std::string output;
    /// On one line.
    std::string complaint;
};

/// Waits for the program, and meanwhile calls `check` often. If that throws, the program is killed.
ProgramResult run_to_end(const Invocation& invocation, const std::function<void()>& check = {});

/// What a program printed, as one line for a message.
std::string as_one_line(std::string_view printed);

} // namespace verbena
