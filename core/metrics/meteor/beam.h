// The partial alignments that Meteor's search keeps in play, and how they rank.
#pragma once

#include "metrics/meteor/aligner.h"

#include <algorithm>
#include <array>

namespace verbena {

inline constexpr std::size_t alignment_beam_width = 40;

/// Ranks paths by most words, then fewest chunks, then least distance between matched words. Lower is better.
using AlignmentCost = std::int64_t;
inline constexpr AlignmentCost cost_of_chunk = AlignmentCost{1} << 34U;
inline constexpr AlignmentCost cost_of_word = -(AlignmentCost{1} << 48U);

/// A match of a path, and the number of the link before it. Link 0 begins every path.
struct MatchLink {
    const WordMatch* match = nullptr;
    std::uint32_t previous = 0;
};

struct AlignmentPath {
    AlignmentCost cost = 0;
    std::uint32_t last_link = 0;
    /// Where the last match ends in the reference.
    std::uint16_t covered = 0;
    /// Where the open chunk ends in the output; 0 if none is open.
    std::uint16_t chunk_end = 0;

    /// What it costs to go on with `match`, or with an unmatched word if that is null.
    AlignmentCost cost_of_break(const WordMatch* match) const {
        return chunk_end != 0 && (match == nullptr || match->output.first != chunk_end) ? cost_of_chunk : 0;
    }
};

/// A way to continue a path.
struct AlignmentStep {
    AlignmentCost cost = 0;
    const WordMatch* match = nullptr;
    std::size_t path = 0;

    bool operator<(const AlignmentStep& other) const {
        return cost < other.cost || (cost == other.cost && path < other.path);
    }
};

/// The best steps, in order; of equals, the first offered. They arrive nearly sorted, which suits insertion.
class BestAlignmentSteps {
public:
    void clear() { size_ = 0; }
    bool would_take(const AlignmentStep& step) const { return size_ < alignment_beam_width || step < steps_.back(); }

    void offer(const AlignmentStep& step) {
        if (!would_take(step)) {
            return;
        }
        size_ = std::min(size_ + 1, alignment_beam_width);
        std::size_t place = size_ - 1;
        for (; place > 0 && step < steps_[place - 1]; --place) {
            steps_[place] = steps_[place - 1];
        }
        steps_[place] = step;
    }

    std::span<const AlignmentStep> steps() const { return {steps_.data(), size_}; }

private:
    std::array<AlignmentStep, alignment_beam_width> steps_;
    std::size_t size_ = 0;
};

/// Paths from best to worst, each with a bit for every output word that it has used.
class AlignmentBeam {
public:
    explicit AlignmentBeam(std::size_t output_length)
        : blocks_(output_length / block_bits + 1), used_(alignment_beam_width * blocks_) {}

    std::size_t size() const { return size_; }
    const AlignmentPath& operator[](std::size_t path) const { return paths_[path]; }

    bool has_used(std::size_t path, WordRange words) const {
        std::size_t word = words.first;
        std::uint64_t used = 0;
        do {
            used |= used_[path * blocks_ + word / block_bits] >> (word % block_bits);
        } while (++word < words.end());
        return (used & 1U) != 0;
    }

    /// Becomes the paths that `steps` lead to from `before`.
    void follow(std::span<const AlignmentStep> steps, const AlignmentBeam& before, std::size_t position,
                std::vector<MatchLink>& links) {
        size_ = steps.size();
        for (std::size_t index = 0; index < size_; ++index) {
            const AlignmentStep& step = steps[index];
            AlignmentPath& path = paths_[index] = before[step.path];
            for (std::size_t block = 0; block < blocks_; ++block) {
                used_[index * blocks_ + block] = before.used_[step.path * blocks_ + block];
            }
            path.cost = step.cost;
            if (step.match != nullptr) {
                links.push_back({.match = step.match, .previous = path.last_link});
                path.last_link = static_cast<std::uint32_t>(links.size() - 1);
                path.covered = static_cast<std::uint16_t>(step.match->reference.end());
                path.chunk_end = static_cast<std::uint16_t>(step.match->output.end());
                use(index, step.match->output);
            } else if (path.covered <= position) {
                path.chunk_end = 0;
            }
        }
    }

    void set_chunk_ends(std::size_t end) {
        for (AlignmentPath& path : std::span(paths_).first(size_)) {
            path.chunk_end = static_cast<std::uint16_t>(end);
        }
    }

private:
    static constexpr std::size_t block_bits = 64;

    void use(std::size_t path, WordRange words) {
        for (std::size_t word = words.first; word < words.end(); ++word) {
            used_[path * blocks_ + word / block_bits] |= std::uint64_t{1} << (word % block_bits);
        }
    }

    std::array<AlignmentPath, alignment_beam_width> paths_;
    std::size_t size_ = 1;
    std::size_t blocks_;
    std::vector<std::uint64_t> used_;
};

} // namespace verbena
