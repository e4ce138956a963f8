// A score explained: steps of arithmetic from counts to the score, each with the marked texts that it counts in.
#pragma once

#include "metrics/metric.h"

namespace verbena {

/// What a metric made of a piece of text.
enum class PieceMark : std::uint8_t {
    plain,
    matched,
    unmatched,
    clipped,
    stem,
    synonym,
    paraphrase,
    moved,
    replaced,
    removed,
    inserted
};
template <>
inline constexpr std::array enum_names<PieceMark>{"plain",      "matched", "unmatched", "clipped", "stem",    "synonym",
                                                  "paraphrase", "moved",   "replaced",  "removed", "inserted"};

/// A few words for a legend.
Message meaning_of(PieceMark mark);

/// An n-gram, a word or a phrase.
struct MarkedPiece {
    std::string text;
    PieceMark mark{};
    /// What TER puts in its place.
    std::string replacement;
    /// The number, from 1, of METEOR's match. The other text's piece has the same.
    std::optional<std::size_t> match;

    bool operator==(const MarkedPiece&) const = default;
};

struct ExhibitText {
    Message title;
    std::vector<MarkedPiece> pieces;
};

using Exhibit = std::vector<ExhibitText>;

struct ScoreStep {
    Message name;
    /// A sentence or two.
    Message meaning;
    /// Such as `exp(1 − 12 ÷ 9)`: numbers, with `.` as their point, and signs. Empty for a plain count.
    std::string arithmetic;
    double value = 0;
    /// A position in the explanation's exhibits.
    std::size_t exhibit = 0;
};

struct WorkedScore {
    MetricKind metric{};
    double score = 0;
    std::string signature;
    /// The last is the score.
    std::vector<ScoreStep> steps;
    std::vector<Exhibit> exhibits;
    std::vector<Message> remarks;
};

/// As a step's arithmetic has it: with four decimals, or more for a figure that is small.
std::string spell_figure(double figure);

} // namespace verbena
