#include "jobs/child_process.h"

#include "base/error.h"
#include "base/platform.h"
#include "text/unicode.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

namespace verbena {
namespace {

std::vector<std::string> variables_with(const std::map<std::string, std::string>& added) {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string text = *variable;
        if (!added.contains(text.substr(0, text.find('=')))) {
            variables.push_back(text);
        }
    }
    for (const auto& [name, value] : added) {
        variables.push_back(fmt::format("{}={}", name, value));
    }
    return variables;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

pid_t spawn_in_own_session(const Invocation& invocation, const ChildStreams& streams) {
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, streams.output, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, streams.errors, STDERR_FILENO);
    if (streams.input) {
        ::posix_spawn_file_actions_adddup2(&files, *streams.input, STDIN_FILENO);
    } else {
        ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    if (!invocation.folder.empty()) {
        ::posix_spawn_file_actions_addchdir_np(&files, invocation.folder.c_str());
    }

    // Signals that the caller blocks or ignores would otherwise stay so in the child.
    sigset_t no_signals;
    sigset_t all_signals;
    ::sigemptyset(&no_signals);
    ::sigfillset(&all_signals);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &no_signals);
    ::posix_spawnattr_setsigdefault(&attributes, &all_signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    std::vector<std::string> words = invocation.words;
    std::vector<std::string> variables = variables_with(invocation.variables);
    const std::string& program = invocation.words.at(0);
    pid_t child = 0;
    const int failure = ::posix_spawnp(&child, program.c_str(), &files, &attributes, null_terminated(words).data(),
                                       null_terminated(variables).data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw Error(fs::path(program).has_parent_path()
                        ? phrase("Cannot start %1: %2; it must lie beside Verbena's other programs.")
                        : phrase("Cannot start %1: %2; is it installed?"),
                    program, std::generic_category().message(failure));
    }
    return child;
}

/// Also keeps the child from staying a zombie. If the caller ends first, the system takes over.
std::shared_future<ExitStatus> await_in_background(pid_t child) {
    std::packaged_task<ExitStatus()> await([child] {
        int status = 0;
        while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
        }
        return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)} : ExitStatus{.code = WEXITSTATUS(status)};
    });
    std::shared_future<ExitStatus> status = await.get_future();
    std::thread(std::move(await)).detach();
    return status;
}

} // namespace

ChildProcess::ChildProcess(const Invocation& invocation, const ChildStreams& streams)
    : id_(spawn_in_own_session(invocation, streams)), exit_(await_in_background(id_)) {}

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
        ::kill(id_, number);
    }
}

void ChildProcess::kill() const {
    if (!wait({})) {
        ::killpg(id_, SIGKILL);
    }
}

Capture::Capture() : file_(std::tmpfile(), &std::fclose) {
    if (file_ == nullptr) {
        throw Error(phrase("Cannot make a temporary file: %1."), last_system_error());
    }
}

int Capture::descriptor() const {
    return ::fileno(file_.get());
}

std::string Capture::text() const {
    std::string printed;
    std::array<char, 4096> block{};
    for (;;) {
        const ssize_t size = ::pread(descriptor(), block.data(), block.size(), static_cast<off_t>(printed.size()));
        if (size <= 0) {
            return printed;
        }
        printed.append(block.data(), static_cast<std::size_t>(size));
    }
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
