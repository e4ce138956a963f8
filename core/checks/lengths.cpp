// A lost sentence and an odd length, both told by the English source.
#include "checks/specimen.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

double length_of(std::string_view text) {
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return static_cast<double>(std::ranges::count_if(trim(text), starts_character));
}

/// The text's length over its possible sources'.
struct LengthRatios {
    double to_mean = 0;
    /// The one that is nearest to 1.
    double kindest = 0;
};

LengthRatios ratios_of(const Specimen& specimen) {
    const double length = length_of(specimen.text);
    double sum = 0;
    std::vector<double> ratios;
    for (const std::string_view source : specimen.sources) {
        sum += length_of(source);
        ratios.push_back(length / length_of(source));
    }
    return {.to_mean = length * static_cast<double>(ratios.size()) / sum,
            .kindest = std::ranges::min(ratios, {}, [](double ratio) { return std::abs(std::log(ratio)); })};
}

bool has_fewer_sentences(const Specimen& specimen) {
    const std::size_t own = split_sentences(specimen.text).size();
    return std::ranges::any_of(specimen.sources,
                               [own](std::string_view source) { return split_sentences(source).size() > own; });
}

/// The source's sentences that name the object of a missing triple.
std::vector<TextRange> lost_sentences(const Specimen& specimen, const FactCheck& facts) {
    std::vector<TextRange> lost;
    const std::string_view source = specimen.shows_source ? specimen.sources.front() : std::string_view();
    for (const std::string_view sentence : split_sentences(source)) {
        for (std::size_t triple = 0; triple < facts.triples.size(); ++triple) {
            if (facts.triples[triple].verdict == Verdict::missing &&
                !object_in(sentence, specimen.entry.triples[triple]).empty()) {
                const auto begin = static_cast<std::size_t>(sentence.data() - source.data());
                lost.push_back({.begin = begin, .end = begin + sentence.size()});
                break;
            }
        }
    }
    return lost;
}

} // namespace

void check_length(const Specimen& specimen, const FactCheck& facts, TextProblems& problems) {
    if (specimen.sources.empty()) {
        return;
    }
    const auto [to_mean, kindest] = ratios_of(specimen);
    const auto percent = std::lround(100 * to_mean);
    // Translators join sentences and find shorter words, so it takes much less to raise doubt where a fact is missing.
    const bool lacks_fact = facts.count(Verdict::missing) > 0;
    if ((lacks_fact ? to_mean < 0.92 : kindest < 0.7) && has_fewer_sentences(specimen)) {
        problems.push_back(
            {.check = Check::sentence,
             .message =
                 Message(phrase("A sentence seems to be lost: the text has %1% of the English length."), percent),
             .source_words = lost_sentences(specimen, facts),
             .damage = lacks_fact ? 0.8 : 0.4});
    } else if (kindest < 0.8 && !ends_in_full_stop(specimen)) {
        problems.push_back({.check = Check::sentence,
                            .message = Message(phrase("The text breaks off at %1% of the English length."), percent),
                            .words = {specimen.words.back()},
                            .damage = 0.7});
    } else if (kindest < 0.5 || kindest > 2 || (lacks_fact && to_mean < 0.8)) {
        problems.push_back({.check = Check::length,
                            .message = Message(phrase("The text has %1% of the English length."), percent),
                            .damage = lacks_fact ? 0.6 : 0.35});
    }
}

} // namespace verbena
