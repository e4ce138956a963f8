#include "platform/signals.h"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace verbena {
namespace {

std::atomic<const char*> file_to_remove = nullptr;

void leave_at_hangup(int number) {
    if (const char* file = file_to_remove) {
        ::unlink(file);
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void watch_signals(sigset_t signals, const std::stop_source& stop) {
    int signal = 0;
    ::sigwait(&signals, &signal);
    stop.request_stop();
    // Programs such as `timeout` send each signal twice.
    const auto end_of_echo = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    while (::sigwait(&signals, &signal) == 0) {
        if (signal == SIGINT && std::chrono::steady_clock::now() > end_of_echo) {
            std::fputs("\n", stderr);
            std::_Exit(EXIT_FAILURE);
        }
    }
}

} // namespace

void survive_closed_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void turn_signals_into(const std::stop_source& stop) {
    sigset_t signals;
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGINT);
    ::sigaddset(&signals, SIGTERM);
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread(watch_signals, signals, stop).detach();
}

void remove_at_hangup(const char* file) {
    file_to_remove = file;
    // Under `nohup` it stays ignored.
    if (file != nullptr && std::signal(SIGHUP, leave_at_hangup) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

} // namespace verbena
