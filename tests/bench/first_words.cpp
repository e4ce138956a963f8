// bench-first-words MODEL CORPUS LANGUAGE: how soon a loaded model shows its first words, its text and its insight.

#include "actions/corpora/inputs.h"
#include "actions/inside/model_session.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>

namespace verbena {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string median_and_worst(std::vector<double> times) {
    std::ranges::sort(times);
    return fmt::format(R"({{"median": {:.1f}, "worst": {:.1f}}})", times.at(times.size() / 2), times.back());
}

void measure(const std::string& model, const fs::path& corpus, const std::string& language) {
    constexpr std::size_t samples = 30;
    const Corpus entries = load_entries({.paths = {corpus}}, {});
    ModelSession session(model);
    const Clock::time_point launch = Clock::now();
    session.load({});
    const double loading = milliseconds_since(launch);

    std::vector<double> first_words;
    std::vector<double> texts;
    std::vector<double> insights;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        Question question{.input = entries.at(sample * entries.size() / samples), .language = language};
        Clock::time_point start = Clock::now();
        session.ask(question, {}, [&](const std::string&) {
            if (first_words.size() == sample) {
                first_words.push_back(milliseconds_since(start));
            }
        });
        texts.push_back(milliseconds_since(start));
        first_words.resize(sample + 1, texts.back());

        question.looks_inside = true;
        start = Clock::now();
        session.ask(question, {});
        insights.push_back(milliseconds_since(start));
    }
    std::cout << fmt::format(R"({{"loading": {:.0f}, "first_words": {}, "text": {}, "with_insight": {}}})", loading,
                             median_and_worst(first_words), median_and_worst(texts), median_and_worst(insights))
              << '\n';
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: bench-first-words MODEL CORPUS LANGUAGE\n";
        return 2;
    }
    try {
        verbena::measure(argv[1], argv[2], argv[3]);
        return 0;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
