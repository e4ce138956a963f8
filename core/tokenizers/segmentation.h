// The two ways to divide a word into a vocabulary's pieces. Both leave a character that no piece covers on its own.
#pragma once

#include "tokenizers/piece_table.h"

namespace verbena {

/// Unigram: the pieces whose scores have the highest sum.
std::vector<std::string_view> segment_by_scores(std::string_view word, const PieceTable& table);

/// BPE: starts from characters, and joins the pair with the earliest merge until none is left.
class PairMerger {
public:
    /// Points into both. `table` has the vocabulary's mergeable pieces if there are any, or else its pieces.
    PairMerger(const Vocabulary& vocabulary, const PieceTable& table);

    std::vector<std::string_view> segment(std::string_view word) const;

private:
    struct RankedMerge {
        std::size_t left_size = 0;
        std::size_t rank = 0;
    };

    std::optional<double> rank_of(std::string_view joined, std::size_t left_size) const;

    const PieceTable* table_;
    bool ranks_by_score_;
    /// The merges that give the piece `id` lie between `first_merge_[id]` and the next piece's first.
    std::vector<RankedMerge> merges_;
    std::vector<std::size_t> first_merge_;
};

} // namespace verbena
