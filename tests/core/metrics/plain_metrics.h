// The metrics as their papers and scripts describe them, with no thought of speed. Each scores a whole set of texts
// that are already cut into words.
#pragma once

#include "metrics/metric.h"
#include "metrics/words.h"

namespace verbena {

struct PlainSegment {
    Words output;
    std::vector<Words> references;
};

double plain_bleu(std::span<const PlainSegment> segments);
double plain_chrf(std::span<const PlainSegment> segments, Profile profile);
/// For texts of under 25 words, which Tercom's beam holds whole.
double plain_ter(std::span<const PlainSegment> segments, Profile profile);

struct PlainMeteor {
    double alpha = 0;
    double beta = 0;
    double gamma = 0;
    double delta = 0;
    /// Of exact matches, stems, synonyms and paraphrases.
    std::array<double, 4> weights{};
    Words function_words;
    /// The pairs of words that match as stems, and as synonyms, either way round.
    std::vector<Words> stems;
    std::vector<Words> synonyms;
    /// In the order of Meteor's search: by length, then as in the table.
    std::vector<std::pair<Words, Words>> paraphrases;
};
double plain_meteor(std::span<const PlainSegment> segments, const PlainMeteor& settings);

template <typename Text>
Text part_of(const Text& text, std::size_t first, std::size_t end = SIZE_MAX) {
    return {text.begin() + static_cast<std::ptrdiff_t>(std::min(first, text.size())),
            text.begin() + static_cast<std::ptrdiff_t>(std::min(end, text.size()))};
}

} // namespace verbena
