#include "platform/processes.h"

#include "base/error.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <span>

namespace verbena {
namespace {

std::span<char*> words_of_own_command;

/// glibc calls this with the arguments of `main`. Those in `/proc` include the loader's, where a bundle starts that.
[[gnu::constructor]] void remember_own_command(int count, char** words) {
    words_of_own_command = std::span(words, words + count);
}

std::vector<std::string> variables_with(const std::map<std::string, std::string>& added) {
    std::vector<std::string> variables;
    for (char* const* variable = environ; *variable != nullptr; ++variable) {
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

Error cannot_start(const std::filesystem::path& program, int failure) {
    return Error(program.has_parent_path() ? phrase("Cannot start %1: %2; it must lie beside Verbena's other programs.")
                                           : phrase("Cannot start %1: %2; is it installed?"),
                 program, std::generic_category().message(failure));
}

} // namespace

bool ExitStatus::was_killed() const {
    return signal == SIGKILL;
}

std::string ExitStatus::signal_description() const {
    const char* description = ::sigdescr_np(signal);
    return description != nullptr ? description : std::to_string(signal);
}

ProcessId spawn_process(const Invocation& invocation, const ChildStreams& streams) {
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
        throw cannot_start(program, failure);
    }
    return child;
}

ExitStatus await_process(ProcessId process) {
    int status = 0;
    while (::waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)} : ExitStatus{.code = WEXITSTATUS(status)};
}

void signal_process(ProcessId process, int signal) {
    ::kill(process, signal);
}

void kill_process(ProcessId process) {
    ::killpg(process, SIGKILL);
}

void replace_process(const Invocation& invocation) {
    sigset_t no_signals;
    ::sigemptyset(&no_signals);
    ::pthread_sigmask(SIG_SETMASK, &no_signals, nullptr);
    std::vector<std::string> words = invocation.words;
    std::vector<std::string> variables = variables_with(invocation.variables);
    ::execvpe(words.at(0).c_str(), null_terminated(words).data(), null_terminated(variables).data());
    const int failure = errno;
    throw cannot_start(words.front(), failure);
}

std::vector<std::string> own_arguments() {
    return {words_of_own_command.begin() + 1, words_of_own_command.end()};
}

void set_environment(const char* name, const std::optional<std::string>& value) {
    value ? ::setenv(name, value->c_str(), /*replace=*/1) : ::unsetenv(name);
}

} // namespace verbena
