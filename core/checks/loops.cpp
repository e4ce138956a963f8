// Syllables, words or sentences that a model has said over and over.
#include "checks/specimen.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// Items `[begin, end)`, each of which equals the one that is `period` before it.
struct Echo {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t period = 0;

    std::size_t size() const { return end - begin; }
};

/// Of the echoes that repeat their unit at least once and that `is_loop` accepts, the longest.
std::optional<Echo> longest_echo(const auto& items, std::size_t longest_period, const auto& is_loop) {
    std::optional<Echo> longest;
    for (std::size_t period = 1; period <= std::min(longest_period, items.size() / 2); ++period) {
        for (std::size_t begin = period; begin < items.size(); ++begin) {
            Echo echo{.begin = begin, .end = begin, .period = period};
            while (echo.end < items.size() && items[echo.end] == items[echo.end - period]) {
                ++echo.end;
            }
            if (echo.size() >= period && (!longest || echo.size() > longest->size()) && is_loop(echo)) {
                longest = echo;
            }
            begin = echo.end;
        }
    }
    return longest;
}

TextRange span_of(std::span<const TextRange> words, std::size_t begin, std::size_t end) {
    return {.begin = words[begin].begin, .end = words[end - 1].end};
}

bool ends_sentence_before(const Specimen& specimen, std::size_t word) {
    const TextRange gap{.begin = specimen.words[word - 1].end, .end = specimen.words[word].begin};
    return gap.of(specimen.text).find_first_of(".;:!?") != std::string_view::npos;
}

/// Writers too say things twice in a row: `in New York, New York`, or `written by Ana Vela. Ana Vela was born`.
bool is_word_loop(const Specimen& specimen, Echo echo) {
    const std::size_t first = echo.begin - echo.period;
    if (is_in_triples(span_of(specimen.words, first, echo.end).of(specimen.text), specimen.entry)) {
        return false;
    }
    if (echo.size() >= 2 * echo.period) {
        // The groups of `5 000 000 000` are no loop.
        return echo.period > 1 || specimen.words[first].of(specimen.text) != "000";
    }
    const auto unit = std::span(specimen.words).subspan(first, echo.period);
    const bool is_name = is_in_triples(span_of(specimen.words, first, echo.begin).of(specimen.text), specimen.entry) ||
                         std::ranges::none_of(unit, [&specimen](TextRange word) {
                             return starts_in_lower_case(word.of(specimen.text));
                         });
    if (!ends_sentence_before(specimen, echo.begin)) {
        return echo.period > 1 && !is_name;
    }
    const std::size_t after = echo.begin + echo.period;
    const bool is_whole_sentence = first == 0 || ends_sentence_before(specimen, first);
    return echo.period > 2 && is_whole_sentence &&
           (!is_name || after == specimen.words.size() || ends_sentence_before(specimen, after));
}

std::optional<TextProblem> word_loop_in(const Specimen& specimen) {
    constexpr std::size_t longest_unit = 120;
    std::vector<std::size_t> hashes;
    hashes.reserve(specimen.words.size());
    for (const TextRange word : specimen.words) {
        hashes.push_back(std::hash<std::string>()(to_lower(word.of(specimen.text))));
    }
    const std::optional<Echo> echo =
        longest_echo(hashes, longest_unit, [&specimen](Echo found) { return is_word_loop(specimen, found); });
    if (!echo) {
        return std::nullopt;
    }
    const std::size_t times = 1 + (echo->size() / echo->period);
    const double damage_of_twice = echo->period > 2 ? 0.9 : 0.3;
    const TextRange unit = span_of(specimen.words, echo->begin - echo->period, echo->begin);
    return TextProblem{
        .check = Check::loop,
        .message = Message(phrase("“%1” comes %2 times in a row."), quotation_of(unit.of(specimen.text)), times),
        .words = {span_of(specimen.words, echo->begin, echo->end)},
        .damage = times > 2 ? 0.98 : damage_of_twice};
}

bool stutters(std::string_view word) {
    constexpr std::size_t least_letters_repeated = 6;
    constexpr std::size_t longest_syllable = 12;
    if (word.size() <= least_letters_repeated) {
        return false;
    }
    const std::u32string letters = to_code_points(word);
    const auto is_loop = [&letters](Echo echo) {
        return echo.size() >= least_letters_repeated && echo.size() >= 2 * echo.period &&
               std::ranges::none_of(letters.substr(echo.begin, echo.period), is_digit);
    };
    return longest_echo(letters, longest_syllable, is_loop).has_value();
}

} // namespace

void check_loops(const Specimen& specimen, TextProblems& problems) {
    if (std::optional<TextProblem> loop = word_loop_in(specimen)) {
        problems.push_back(std::move(*loop));
    }
    const auto word = std::ranges::find_if(specimen.words, [&specimen](TextRange range) {
        return stutters(range.of(specimen.text)) && !is_in_triples(range.of(specimen.text), specimen.entry);
    });
    if (word != specimen.words.end()) {
        problems.push_back(
            {.check = Check::loop,
             .message = Message(phrase("The word “%1” repeats itself."), quotation_of(word->of(specimen.text))),
             .words = {*word},
             .damage = 0.9});
    }
}

} // namespace verbena
