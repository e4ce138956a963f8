// Prints the figures of docs/text-checks.md: `bench-checks DATA FIRST_SEED SEEDS`.

#include "fact_trials/trials.h"
#include "planting/planting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <ctime>
#include <iostream>

namespace verbena {
namespace {

std::string planting_row(const Corpus& corpus, const TextChecker& checker, std::uint32_t first, std::uint32_t seeds) {
    PlantingResult result;
    for (std::uint32_t seed = first; seed < first + seeds; ++seed) {
        try_checks(plant_faults(corpus, checker.language(), seed), checker, result);
    }
    std::string row = fmt::format("| {} |", checker.language());
    for (std::size_t fault = 0; fault < enum_names<PlantedFault>.size(); ++fault) {
        const Catch& caught = result.flagged[static_cast<PlantedFault>(fault)];
        row += caught.texts > 0 ? fmt::format(" {:.1f} |", caught.percent()) : " |";
    }
    return row + fmt::format(" {:.1f} | {:.1f} |", result.flagged_planted.percent(), result.head_of_queue.percent());
}

/// The corpus's texts come again until there are enough.
std::string ranking_time(const Corpus& corpus, const TextChecker& checker) {
    constexpr std::size_t enough = 35'000;
    const std::vector<TextAddress> own = addresses_in(plant_faults(corpus, checker.language(), 1));
    std::vector<TextAddress> texts;
    while (texts.size() < enough) {
        texts.push_back(own[texts.size() % own.size()]);
    }
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t processor_start = std::clock();
    std::ignore = rank_texts(corpus, texts, checker);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    return fmt::format("Ranking {} texts in {}: {:.2f} s, and {:.2f} s of the processors", enough, checker.language(),
                       seconds.count(), static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC);
}

void measure_checks(const fs::path& data, std::uint32_t first, std::uint32_t seeds) {
    std::cout << fmt::format("| | {} | planted | queue |\n", fmt::join(enum_names<PlantedFault>, " | "));
    for (const char* language : trial_languages) {
        const TextChecker checker(language, FactChecker(language));
        std::cout << planting_row(read_webnlg(data, language, Subset::dev), checker, first, seeds) << '\n';
    }
    std::cout << ranking_time(read_webnlg(data, "ga", Subset::dev), TextChecker("ga", FactChecker("ga"))) << '\n';
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "Usage: " << argv[0] << " DATA FIRST_SEED SEEDS\n";
        return 2;
    }
    verbena::measure_checks(argv[1], static_cast<std::uint32_t>(std::stoul(argv[2])),
                            static_cast<std::uint32_t>(std::stoul(argv[3])));
    return 0;
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 1;
}
