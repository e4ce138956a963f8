// verbena-worker RUN: does the job in a run's folder. The window and the command line start it.

#include "kernels/backend.h"
#include "pipeline/run_job.h"

#include <atomic>
#include <csignal>
#include <iostream>

namespace {

std::atomic<bool> is_signalled = false;

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr
            << "Usage: verbena-worker RUN\nDoes the job in the folder RUN, which verbena-cli or the window made.\n";
        return 2;
    }
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { is_signalled = true; });
    }
    try {
        verbena::prepare_runtime();
        return verbena::run_job(verbena::RunFolder(argv[1]), [] { return is_signalled.load(); }) ? 0 : 1;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
