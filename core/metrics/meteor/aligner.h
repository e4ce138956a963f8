// Meteor's choice among the ways in which an output's words can match a reference's.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace verbena {

/// How a match was found, in the order in which Meteor tries them.
enum class MatchStage : std::uint8_t { exact, stem, synonym, paraphrase };

struct WordRange {
    std::uint16_t first = 0;
    std::uint16_t length = 1;

    std::size_t end() const { return std::size_t{first} + length; }
    bool operator==(const WordRange&) const = default;
};

struct WordMatch {
    WordRange output;
    WordRange reference;
    MatchStage stage{};

    bool operator==(const WordMatch&) const = default;
};

struct WordAlignment {
    /// In the reference's order. No two share a word.
    std::vector<WordMatch> matches;
    /// The runs of matches that are unbroken in both texts.
    std::size_t chunks = 0;
};

/// Each refuses what would take the search more than about a second.
void check_number_of_words(std::size_t words);
void check_number_of_candidates(std::size_t candidates);

/// A beam search along the reference for the most words in the fewest chunks. `candidates` are sorted by their first
/// word in the reference; beyond that, their order breaks ties.
WordAlignment align_words(std::span<const WordMatch> candidates, std::size_t output_length,
                          std::size_t reference_length);

} // namespace verbena
