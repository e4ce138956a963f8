// bench-features CORPUS [--commands | --window] [FACTOR...]: times every feature that needs no model, through the
// command line and the window, at each of these multiples of the corpus: by default 0.1, 1 and 10.

#include "actions/corpora/projects.h"
#include "base/platform.h"
#include "bench/timing.h"
#include "commands.h"
#include "inputs.h"
#include "jobs/child_process.h"
#include "timed_walk.h"
#include "walking/confinement.h"

#include <iomanip>
#include <sstream>

namespace verbena {
namespace {

/// The window has a process of its own, so that it starts cold. The launching time and the project follow this flag.
constexpr std::string_view child_flag = "--as-window";

int be_window(int argc, char** argv) {
    forbid_programs_and_sockets();
    const QApplication application(argc, argv);
    for (const Timing& timing : time_window(argv[3], std::stod(argv[2]))) {
        std::cout << std::quoted(timing.feature)
                  << fmt::format(" {} {} {} {} {}\n", timing.elapsed, timing.processor.all, timing.processor.own,
                                 timing.freeze.value_or(-1), timing.freeze_work);
    }
    return EXIT_SUCCESS;
}

std::vector<Timing> launch_window(const fs::path& project) {
    const ProgramResult result = run_to_end({.words = {program_folder() / "bench-features", std::string(child_flag),
                                                       std::to_string(now_in_milliseconds()), project},
                                             .variables = {{"QT_QPA_PLATFORM", "offscreen"}}});
    if (!result.exit.is_success()) {
        throw std::runtime_error(
            fmt::format("The window failed, with signal {}: {}", result.exit.signal, result.complaint));
    }
    std::vector<Timing> timings;
    std::istringstream lines(result.output);
    Timing timing;
    double freeze = 0;
    while (lines >> std::quoted(timing.feature) >> timing.elapsed >> timing.processor.all >> timing.processor.own >>
           freeze >> timing.freeze_work) {
        timing.freeze = freeze >= 0 ? std::optional(freeze) : std::nullopt;
        timings.push_back(timing);
    }
    return timings;
}

struct Parts {
    bool commands = true;
    bool window = true;
};

SizedTimings measure(const Corpus& real, double factor, Parts parts, const fs::path& scratch) {
    const TemporaryFolder folder(scratch);
    live_in(folder.path());
    SizedTimings size;
    {
        const Corpus corpus = scaled_corpus(real, factor);
        size.entries = corpus.size();
        write_inputs(corpus, folder.path());
    }
    const auto add = [&size](const std::vector<Timing>& more) {
        std::ranges::copy(more, std::back_inserter(size.timings));
    };
    add(time_making_a_project(folder.path()));
    if (parts.window) {
        fs::copy(folder / "work", folder / "shown", fs::copy_options::recursive);
        add(launch_window(folder / "shown"));
    }
    if (parts.commands) {
        add(time_commands(folder.path()));
    }
    return size;
}

int run(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3 && words.front() == child_flag) {
        return be_window(argc, argv);
    }
    const Parts parts{.commands = std::erase(words, "--window") == 0, .window = std::erase(words, "--commands") == 0};
    if (words.empty() || words.front().starts_with('-')) {
        std::cerr << "Usage: bench-features CORPUS [--commands | --window] [FACTOR...]\n";
        return 2;
    }
    if (words.size() == 1) {
        words.insert(words.end(), {"0.1", "1", "10"});
    }
    const Corpus real = load_corpus(std::array{fs::path(words.front())}, BadFiles::fail, {});
    const fs::path scratch = fs::temp_directory_path();
    std::vector<SizedTimings> sizes;
    for (const std::string& factor : std::span(words).subspan(1)) {
        sizes.push_back(measure(real, std::stod(factor), parts, scratch));
    }
    print_timings(sizes);
    return EXIT_SUCCESS;
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    try {
        return verbena::run(argc, argv);
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return EXIT_FAILURE;
    }
}
