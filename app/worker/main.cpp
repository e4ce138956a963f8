// verbena-worker RUN: does the job in a run's folder. The window and the command line start it.

#include "jobs/given_rank.h"
#include "kernels/backend.h"
#include "pipeline/devices.h"
#include "pipeline/run_job.h"
#include "pipeline/server.h"
#include "serving/protocol.h"

#include <atomic>
#include <csignal>
#include <iostream>

namespace {

constexpr std::string_view usage = R"(Usage: verbena-worker [--own-ranks] RUN
       verbena-worker --devices
       verbena-worker --serve

Does the job in the folder RUN, which verbena-cli or the window made. A training goes on from its saved state.

  --own-ranks  Take no rank from the variables of torchrun or Slurm
  --devices    Only list the CPU and the GPUs, as JSON
  --serve      Keep a model loaded, and answer the JSON lines of standard input
)";

std::atomic<bool> is_signalled = false;

int run_worker(std::span<char*> words) {
    using namespace verbena;
    const std::string_view first = words.empty() ? "" : words.front();
    if (words.size() == 1 && first == "--devices") {
        prepare_runtime();
        std::cout << to_json_text(survey_devices()) << '\n';
        return 0;
    }
    if (words.size() == 1 && first == serve_flag) {
        prepare_runtime();
        serve_model();
    }
    if (words.size() == 2 && first == own_ranks_flag) {
        forget_given_rank();
    } else if (words.size() != 1 || first.starts_with('-')) {
        std::cerr << usage;
        return 2;
    }
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { is_signalled = true; });
    }
    prepare_runtime();
    return run_job(RunFolder(words.back()), [] { return is_signalled.load(); }) ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run_worker(std::span(argv + 1, argv + argc));
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
