// Finds a vocabulary's pieces by their text.
#pragma once

#include "tokenizers/vocabulary.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {

class PieceTable {
public:
    /// The table points into `pieces`. Of two with the same text, the later counts.
    explicit PieceTable(std::span<const ScoredPiece> pieces) : pieces_(pieces) {
        ids_.reserve(pieces.size());
        for (TokenId id = 0; const ScoredPiece& piece : pieces) {
            ids_[piece.text] = id++;
            longest_ = std::max(longest_, piece.text.size());
            lowest_score_ = std::min(lowest_score_, piece.score);
        }
    }

    std::optional<TokenId> id_of(std::string_view text) const {
        const auto found = ids_.find(text);
        return found == ids_.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<double> score_of(std::string_view text) const {
        const auto id = id_of(text);
        return id ? std::optional(pieces_[static_cast<std::size_t>(*id)].score) : std::nullopt;
    }

    /// In bytes.
    std::size_t longest() const { return longest_; }
    double lowest_score() const { return lowest_score_; }

private:
    std::span<const ScoredPiece> pieces_;
    std::unordered_map<std::string_view, TokenId> ids_;
    std::size_t longest_ = 0;
    double lowest_score_ = 0;
};

} // namespace verbena
