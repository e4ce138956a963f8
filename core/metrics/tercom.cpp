#include "metrics/tercom.h"

#include "metrics/beam_alignment.h"
#include "metrics/edit_distance.h"

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>

namespace verbena {
namespace {

constexpr std::size_t longest_phrase = 10;
constexpr std::size_t farthest_match = 50;
/// Over all rounds. The round that reaches this is thrown away.
constexpr std::size_t most_candidates = 1000;

/// A phrase of the output, and the word that it would be put before.
struct Candidate {
    std::size_t start = 0;
    std::size_t length = 0;
    std::size_t target = 0;

    /// Tercom takes a target in the phrase, or just after it, for a place among the remaining words.
    Shift as_shift(std::size_t words) const {
        const std::size_t destination = target > start + length ? target - length : std::min(target, words - length);
        return {.start = start, .length = length, .destination = destination};
    }

    /// Among equal gains, Tercom takes the longest phrase, then the first, then the first target.
    bool operator<(const Candidate& other) const {
        return std::tie(other.length, start, target) < std::tie(length, other.start, other.target);
    }
};

/// Adds the moves of the phrases from `start` that the reference has at `place`, if they are misaligned in both texts.
void add_candidates(std::vector<Candidate>& candidates, SymbolsView output, std::size_t start, SymbolsView reference,
                    std::size_t place, const BeamAlignment& alignment) {
    const std::size_t longest = std::min({longest_phrase, output.size() - start, reference.size() - place});
    const std::size_t aligned_end = alignment.output_prefix[place + 1];
    bool output_is_wrong = false;
    bool reference_is_wrong = false;
    for (std::size_t last = 0; last < longest && output[start + last] == reference[place + last]; ++last) {
        const std::size_t length = last + 1;
        output_is_wrong = output_is_wrong || !alignment.output_matched[start + last];
        reference_is_wrong = reference_is_wrong || !alignment.reference_matched[place + last];
        const bool is_there_already = start < aligned_end && aligned_end <= start + length;
        if (!output_is_wrong || !reference_is_wrong || is_there_already) {
            continue;
        }
        for (std::size_t prefix = place; prefix <= place + length; ++prefix) {
            if (prefix == place || alignment.output_prefix[prefix] != alignment.output_prefix[prefix - 1]) {
                candidates.push_back({.start = start, .length = length, .target = alignment.output_prefix[prefix]});
            }
        }
    }
}

std::vector<Candidate> find_candidates(SymbolsView output, SymbolsView reference, const BeamAlignment& alignment) {
    std::vector<Candidate> candidates;
    for (std::size_t start = 0; start < output.size() && candidates.size() < most_candidates; ++start) {
        const std::size_t end = std::min(reference.size(), start + farthest_match + 1);
        for (std::size_t place = std::max(start, farthest_match) - farthest_match; place < end; ++place) {
            if (output[start] == reference[place]) {
                add_candidates(candidates, output, start, reference, place, alignment);
            }
        }
    }
    return candidates;
}

struct AlignedShift {
    Shift shift;
    BeamAlignment alignment;
};

/// The best candidate that leaves less than `distance`. The true distance is quick and never above the beam's, so
/// candidates are taken in its order, and the beam is filled in only for those that can still win.
std::optional<AlignedShift> best_candidate(std::span<const Candidate> candidates, EditDistance& edit,
                                           SymbolsView reference, std::size_t distance, const Monitor& monitor) {
    using Rank = std::pair<std::size_t, Candidate>;
    const std::size_t words = edit.output().size();
    std::vector<Rank> hopes;
    for (const Candidate& candidate : candidates) {
        monitor.throw_if_stopped();
        if (const std::size_t hope = edit.distance_after(candidate.as_shift(words)); hope < distance) {
            hopes.emplace_back(hope, candidate);
        }
    }
    std::ranges::sort(hopes, std::less());

    std::optional<AlignedShift> best;
    Rank best_rank;
    for (const Rank& hope : hopes) {
        if (best && hope >= best_rank) {
            break;
        }
        const Shift shift = hope.second.as_shift(words);
        Symbols shifted = edit.output();
        apply_shift(shifted, shift);
        BeamAlignment alignment = align_in_beam(shifted, reference);
        const Rank rank(alignment.distance, hope.second);
        if (best ? rank < best_rank : alignment.distance < distance) {
            best = {.shift = shift, .alignment = std::move(alignment)};
            best_rank = rank;
        }
    }
    return best;
}

} // namespace

std::size_t tercom_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor, std::vector<Shift>* made) {
    EditDistance edit(output, reference);
    BeamAlignment alignment = align_in_beam(output, reference);
    std::size_t shifts = 0;
    for (std::size_t tried = 0;; ++shifts) {
        const std::vector<Candidate> candidates = find_candidates(edit.output(), reference, alignment);
        tried += candidates.size();
        if (tried >= most_candidates) {
            break;
        }
        auto best = best_candidate(candidates, edit, reference, alignment.distance, monitor);
        if (!best) {
            break;
        }
        edit.apply(best->shift);
        if (made != nullptr) {
            made->push_back(best->shift);
        }
        alignment = std::move(best->alignment);
    }
    return shifts + alignment.distance;
}

} // namespace verbena
