// verbena-worker RUN: does the job in a run's folder. The window and the command line start it.

#include "kernels/backend.h"
#include "pipeline/devices.h"
#include "pipeline/run_job.h"

#include <atomic>
#include <csignal>
#include <iostream>

namespace {

constexpr std::string_view devices_flag = "--devices";
constexpr std::string_view usage = R"(Usage: verbena-worker RUN | --devices
Does the job in the folder RUN, which verbena-cli or the window made. A training goes on from its saved state.
--devices lists the CPU and the GPUs, as JSON.
)";

std::atomic<bool> is_signalled = false;

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || (argv[1][0] == '-' && argv[1] != devices_flag)) {
        std::cerr << usage;
        return 2;
    }
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { is_signalled = true; });
    }
    try {
        verbena::prepare_runtime();
        if (argv[1] == devices_flag) {
            std::cout << verbena::to_json_text(verbena::survey_devices()) << '\n';
            return 0;
        }
        return verbena::run_job(verbena::RunFolder(argv[1]), [] { return is_signalled.load(); }) ? 0 : 1;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
