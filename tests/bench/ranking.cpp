// Times the intervals, tests and breakdowns of a comparison, without the scoring before them.
//
//     bench-ranking CORPUS LANGUAGE OUTPUT...

#include "actions/comparing/comparison_source.h"
#include "actions/comparing/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace verbena {
namespace {

/// Prints the least of five runs.
void time_step(std::string_view name, const std::function<void()>& step) {
    double wall = std::numeric_limits<double>::infinity();
    double processor = wall;
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t ticks = std::clock();
        step();
        wall =
            std::min(wall, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        processor = std::min(processor, 1000 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC);
    }
    fmt::print("{:40} {:6.0f} ms, {:6.0f} ms of processor time\n", name, wall, processor);
}

void time_ranking(const ComparisonSource& source) {
    const Ranking whole = load_comparison(source, {}).ranking;
    const MetricKind metric = whole.metrics().front();
    fmt::print("{} systems, {} metrics, {} entries\n", whole.systems(), whole.metrics().size(),
               whole.segments().size());
    for (const SignificanceTest test : {SignificanceTest::randomisation, SignificanceTest::bootstrap}) {
        time_step(fmt::format("Score table, {}", name_of(test)),
                  [&] { ranking_table(Ranking(whole.shared_board(), whole.segments(), {.test = test})); });
    }
    for (const std::size_t size : {200U, 500U}) {
        const auto some = std::span(whole.segments()).first(std::min(size, whole.segments().size()));
        time_step(fmt::format("Score table of {} entries", some.size()),
                  [&] { ranking_table(Ranking(whole.shared_board(), {some.begin(), some.end()}, {})); });
    }
    for (const Grouping grouping : {Grouping::size, Grouping::category, Grouping::predicate}) {
        time_step(fmt::format("Table of {} by {}", title_of(metric), name_of(grouping)),
                  [&] { breakdown_table(break_down(whole, grouping, {metric}), metric); });
    }
    time_step("N-grams of two systems", [&] { contrast_ngrams(whole, 0, whole.systems() - 1); });
    time_step("Length, diversity and repetition", [&] { figures_table(whole); });
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 3) {
        fmt::print(stderr, "Usage: bench-ranking CORPUS LANGUAGE OUTPUT...\n");
        return 2;
    }
    verbena::time_ranking({.paths = {arguments.begin() + 2, arguments.end()},
                           .corpus = {.paths = {arguments[0]}},
                           .language = arguments[1]});
    return 0;
} catch (const std::exception& exception) {
    std::fputs(exception.what(), stderr);
    return 1;
}
