// Texts in the order in which they should be corrected: the worst first, with a random sample mixed in that tells how
// many bad ones are left.
#pragma once

#include "base/monitor.h"
#include "checks/text_checker.h"

#include <span>

namespace verbena {

/// An entry's place in the corpus, and a text's in the entry.
struct TextAddress {
    std::size_t position = 0;
    std::size_t index = 0;

    auto operator<=>(const TextAddress&) const = default;
};

struct RankedText {
    TextAddress address;
    /// From 0 to 1, as `damage_of` gives it.
    double damage = 0;
    /// The gravest problem. Empty if there is none.
    Message reason;
    /// Chance has brought it forward, not its damage.
    bool is_sample = false;
    /// Its place in the random order. It follows from the seed and the text, so it is the same at every ranking.
    std::uint64_t lot = 0;
};

struct QueueSettings {
    /// One text in so many is drawn at random; 0 draws none.
    std::size_t sample_every = 20;
    std::uint64_t seed = 1;
};

/// Checks the texts on all processors. Give the uncorrected texts, those that are done too, and pass over those in the
/// result: then the order is the same in every sitting, and the estimate can use what was found in them.
std::vector<RankedText> rank_texts(std::span<const Entry> entries, std::span<const TextAddress> texts,
                                   const TextChecker& checker, const QueueSettings& settings = {},
                                   const Monitor& monitor = {});

/// What a person has found a text to be. A text is bad if it had to be changed or was rejected.
enum class Soundness : std::uint8_t { unseen, sound, bad };

struct BadTextEstimate {
    std::size_t unseen = 0;
    /// The randomly drawn texts that were seen and are like the unseen ones, and how many of them were bad.
    std::size_t sampled = 0;
    std::size_t sampled_bad = 0;
    /// Bad texts among the unseen, with the ends of a 95% interval.
    std::size_t likely = 0;
    std::size_t low = 0;
    std::size_t high = 0;
};

/// `found` has a value for each text of `queue`. Nothing until a few of the sample have been seen.
std::optional<BadTextEstimate> estimate_bad_texts(std::span<const RankedText> queue, std::span<const Soundness> found);

} // namespace verbena
