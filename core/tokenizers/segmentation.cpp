#include "tokenizers/segmentation.h"

#include "tokenizers/character_set.h"

#include <queue>

#include <functional>
#include <numeric>

namespace verbena {

std::vector<std::string_view> segment_by_scores(std::string_view word, const PieceTable& table) {
    constexpr double unknown_penalty = 10;
    struct Path {
        double score = 0;
        /// 0 while there is none.
        std::size_t last_size = 0;
    };
    std::vector<Path> best_up_to(word.size() + 1);
    for (std::size_t start = 0; start < word.size(); start += first_character_size(word.substr(start))) {
        const std::string_view rest = word.substr(start);
        std::size_t size = 0;
        do {
            const bool is_one_character = size == 0;
            size += first_character_size(rest.substr(size));
            const std::optional<double> score = table.score_of(rest.substr(0, size));
            const double sum = best_up_to[start].score + score.value_or(table.lowest_score() - unknown_penalty);
            // Of paths with the same sum, such as `00`+`0` and `0`+`00`, Transformers keeps the first that it finds.
            if (Path& best = best_up_to[start + size];
                (score || is_one_character) && (best.last_size == 0 || sum > best.score)) {
                best = {.score = sum, .last_size = size};
            }
        } while (size < std::min(rest.size(), table.longest()));
    }

    std::vector<std::string_view> segments;
    for (std::size_t end = word.size(); end > 0; end -= segments.back().size()) {
        segments.push_back(word.substr(end - best_up_to[end].last_size, best_up_to[end].last_size));
    }
    std::ranges::reverse(segments);
    return segments;
}

PairMerger::PairMerger(const Vocabulary& vocabulary, const PieceTable& table)
    : table_(&table),
      ranks_by_score_(!vocabulary.mergeable_pieces.empty()),
      merges_(vocabulary.merges.size()),
      first_merge_(vocabulary.pieces.size() + 1) {
    std::vector<std::size_t> results;
    results.reserve(vocabulary.merges.size());
    for (const PieceMerge& merge : vocabulary.merges) {
        const auto id = table.id_of(merge.joined);
        if (!id) {
            throw UnusableVocabulary(phrase("a merge gives \"%1\", which is not among its pieces"), merge.joined);
        }
        ++first_merge_[results.emplace_back(*id)];
    }
    std::partial_sum(first_merge_.begin(), first_merge_.end(), first_merge_.begin());
    for (std::size_t rank = 0; rank < results.size(); ++rank) {
        merges_[--first_merge_[results[rank]]] = {.left_size = vocabulary.merges[rank].left_size, .rank = rank};
    }
}

std::optional<double> PairMerger::rank_of(std::string_view joined, std::size_t left_size) const {
    if (ranks_by_score_) {
        const std::optional<double> score = table_->score_of(joined);
        return score ? std::optional(-*score) : std::nullopt;
    }
    if (const auto id = table_->id_of(joined)) {
        const auto piece = static_cast<std::size_t>(*id);
        for (std::size_t index = first_merge_[piece]; index < first_merge_[piece + 1]; ++index) {
            if (merges_[index].left_size == left_size) {
                return static_cast<double>(merges_[index].rank);
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> PairMerger::segment(std::string_view word) const {
    struct Pair {
        double rank = 0;
        std::size_t start = 0;
        std::size_t middle = 0;
        std::size_t end = 0;

        auto operator<=>(const Pair&) const = default;
    };
    std::priority_queue<Pair, std::vector<Pair>, std::greater<>> pairs;
    // Of each boundary between segments, the one after it and the one before. A boundary that is gone has 0 after it.
    std::vector<std::size_t> after(word.size() + 1);
    std::vector<std::size_t> before(word.size() + 1);
    const auto offer_pair_around = [&](std::size_t middle) {
        if (middle == 0 || middle == word.size()) {
            return;
        }
        const std::size_t start = before[middle];
        if (const auto rank = rank_of(word.substr(start, after[middle] - start), middle - start)) {
            pairs.push({.rank = *rank, .start = start, .middle = middle, .end = after[middle]});
        }
    };

    for (std::size_t start = 0; start < word.size(); start = after[start]) {
        after[start] = start + first_character_size(word.substr(start));
        before[after[start]] = start;
        offer_pair_around(start);
    }
    while (!pairs.empty()) {
        const Pair pair = pairs.top();
        pairs.pop();
        if (after[pair.start] == pair.middle && after[pair.middle] == pair.end) {
            after[pair.start] = pair.end;
            after[pair.middle] = 0;
            before[pair.end] = pair.start;
            offer_pair_around(pair.start);
            offer_pair_around(pair.end);
        }
    }

    std::vector<std::string_view> segments;
    for (std::size_t start = 0; start < word.size(); start = after[start]) {
        segments.push_back(word.substr(start, after[start] - start));
    }
    return segments;
}

} // namespace verbena
