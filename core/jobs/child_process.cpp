#include "jobs/child_process.h"

#include "base/error.h"
#include "base/platform.h"
#include "platform/descriptors.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <thread>

namespace verbena {
namespace {

/// Also keeps the child from staying a zombie. If the caller ends first, the system takes over.
std::shared_future<ExitStatus> await_in_background(ProcessId child) {
    std::packaged_task<ExitStatus()> await([child] { return await_process(child); });
    std::shared_future<ExitStatus> status = await.get_future();
    std::thread(std::move(await)).detach();
    return status;
}

} // namespace

ChildProcess::ChildProcess(const Invocation& invocation, const ChildStreams& streams)
    : id_(spawn_process(invocation, streams)), exit_(await_in_background(id_)) {}

ChildProcess::~ChildProcess() {
    if (!is_released_) {
        kill();
    }
}

std::optional<ExitStatus> ChildProcess::wait(std::chrono::milliseconds longest) const {
    return exit_.wait_for(longest) == std::future_status::ready ? std::optional(exit_.get()) : std::nullopt;
}

void ChildProcess::send_signal(int number) const {
    if (!wait({})) {
        signal_process(id_, number);
    }
}

void ChildProcess::kill() const {
    if (!wait({})) {
        kill_process(id_);
    }
}

Capture::Capture() : file_(std::tmpfile(), &std::fclose) {
    if (file_ == nullptr) {
        throw Error(phrase("Cannot make a temporary file: %1."), last_system_error());
    }
}

int Capture::descriptor() const {
    return descriptor_of(file_.get());
}

std::string Capture::text() const {
    return read_from_start(descriptor());
}

ProgramResult run_to_end(const Invocation& invocation, const std::function<void()>& check) {
    const Capture output;
    const Capture errors;
    const ChildProcess child(invocation, {.output = output.descriptor(), .errors = errors.descriptor()});
    for (;;) {
        if (const std::optional<ExitStatus> status = child.wait(std::chrono::milliseconds(100))) {
            return {.exit = *status, .output = output.text(), .complaint = as_one_line(errors.text())};
        }
        if (check) {
            check();
        }
    }
}

std::string as_one_line(std::string_view printed) {
    // A server's greeting can fill a page, and the cause comes last.
    constexpr std::size_t most_words = 60;
    const std::vector<std::string_view> words = split_at_spaces(printed);
    return fmt::to_string(fmt::join(std::span(words).last(std::min(most_words, words.size())), " "));
}

} // namespace verbena
