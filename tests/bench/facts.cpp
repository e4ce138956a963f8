// Prints the figures of docs/fact-check.md: `bench-facts DATA dev|test [LANGUAGE...]`.

#include "fact_trials/agreement.h"
#include "fact_trials/trials.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>

namespace verbena {
namespace {

/// Of the processor, summed over all threads, so that other programs disturb it less.
double milliseconds_for(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::string row_of(std::span<const FactTrial> trials, const FactChecker& checker) {
    const auto counts = run_trials(trials, checker);
    const VerdictCounts& untouched = counts.front();
    std::string row =
        fmt::format("{} | {:.1f} | {:.1f} |", untouched.total(), untouched.percent({Verdict::missing, Verdict::wrong}),
                    untouched.percent({Verdict::unsure}));
    for (std::size_t fault = 1; fault < fault_count; ++fault) {
        const VerdictCounts& planted = counts.at(fault);
        row += static_cast<Fault>(fault) <= Fault::added_with_subject
                   ? fmt::format(" {:.1f} |", planted.percent({Verdict::missing}))
                   : fmt::format(" {:.1f} ({:.1f}) |", planted.percent({Verdict::missing, Verdict::wrong}),
                                 planted.percent({Verdict::wrong}));
    }
    return row;
}

std::string agreement_lines(std::span<const RatedSystem> systems) {
    const std::vector<RatingAgreement> sets = agreement_of_every_set(systems);
    const auto wins = std::ranges::count_if(sets, [](const RatingAgreement& set) { return set.coverage > set.chrf; });
    std::string lines = fmt::format("Pearson {:.3f}, chrF++ {:.3f}; better on {} of {} sets of systems\n",
                                    sets.back().coverage, sets.back().chrf, wins, sets.size());
    for (const RatedSystem& system : systems) {
        const RatingAgreement alone = agreement_of({&system, 1});
        lines += fmt::format("    {}: {:.3f}, chrF++ {:.3f}, the raters' alpha {:.2f}\n", system.name, alone.coverage,
                             alone.chrf, system.raters_alpha);
    }
    return lines;
}

std::string timing_line(const Corpus& corpus, std::string_view language, const FactChecker& checker) {
    std::size_t texts = 0;
    double all = 0;
    double slowest = 0;
    for (const Entry& entry : corpus) {
        if (const std::vector<std::string> references = references_of(entry, language); !references.empty()) {
            const double time = milliseconds_for([&] { checker.check(entry, references.front()); });
            ++texts;
            all += time;
            slowest = std::max(slowest, time);
        }
    }
    return fmt::format("{} texts in {:.0f} ms on one thread, the slowest in {:.1f} ms\n", texts, all, slowest);
}

void measure(const fs::path& data, Subset subset, std::span<const std::string_view> languages) {
    std::cout
        << "| Language | Learning | Triples | Missing or wrong | Unsure | Added: any | same category | same subject | "
           "Triple changed: slightly | wholly | Text changed: slightly | wholly |\n";
    std::string notes;
    for (const std::string_view language : languages) {
        const bool is_from_2020 = language == "en" || language == "ru";
        const Corpus corpus = read_webnlg(data, language, subset);
        const Corpus teacher = read_webnlg(data, language, is_from_2020 ? Subset::train : Subset::dev);
        const std::vector<FactTrial> trials = make_trials(corpus, language);
        Lexicon learned;
        const double loading = milliseconds_for([&] { const FactChecker checker(language); });
        const double learning = milliseconds_for([&] { learned = learn_lexicon(teacher, language); });
        notes += fmt::format("{}: rules read in {:.0f} ms; {} sayings learned from {} entries in {:.0f} ms\n", language,
                             loading, learned.size(), teacher.size(), learning);
        for (const bool learns : {false, true}) {
            const FactChecker checker(language, learns ? learned : Lexicon());
            const std::string_view label = learns ? "with learning" : "without learning";
            std::cout << fmt::format("| {} | {} | {}\n", language, learns ? "yes" : "no", row_of(trials, checker))
                      << std::flush;
            notes += fmt::format("  {}: {}", label, timing_line(corpus, language, checker));
            if (is_from_2020 && subset == Subset::test) {
                notes += fmt::format("  {}: {}", label, agreement_lines(rate_systems(data, language, corpus, checker)));
            }
        }
    }
    std::cout << '\n' << notes;
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    using namespace verbena;
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2 || (arguments[1] != "dev" && arguments[1] != "test")) {
        std::cerr << "Usage: bench-facts DATA dev|test [LANGUAGE...]\n";
        return 2;
    }
    try {
        const std::vector<std::string_view> all(trial_languages.begin(), trial_languages.end());
        measure(arguments[0], arguments[1] == "dev" ? Subset::dev : Subset::test,
                arguments.size() > 2 ? std::span(arguments).subspan(2) : all);
        return 0;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
