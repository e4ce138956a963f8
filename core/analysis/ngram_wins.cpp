#include "analysis/ngram_wins.h"

#include "analysis/hashed_words.h"
#include "analysis/overlap.h"
#include "text/characters.h"

#include <queue>

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

/// Each n-gram, counted for the first system against the second.
using NgramTallies = std::unordered_map<NgramHash, NgramTally>;

class NgramCounter {
public:
    explicit NgramCounter(const NgramChoice& choice)
        : shortest_(choice.order.value_or(1)), longest_(choice.order.value_or(longest_ngram)) {}

    void add(std::size_t segment, std::string_view first, std::string_view second,
             std::span<const std::string> references) {
        const std::vector<NgramHash> known = ngrams_in_any(references, longest_);
        const HashedWords one = HashedWords::tokens_in(first);
        const HashedWords other = HashedWords::tokens_in(second);
        const auto count_own = [&](std::string_view text, const HashedWords& words, const HashedWords& rival,
                                   std::vector<std::size_t> NgramTally::* side) {
            const std::vector<NgramHash> shared = rival.ngrams(shortest_, longest_);
            for (std::size_t order = shortest_; order <= longest_; ++order) {
                for (std::size_t start = 0; start + order <= words.size(); ++start) {
                    const NgramHash ngram = words.ngram_at(start, order);
                    if (!std::ranges::binary_search(shared, ngram)) {
                        NgramTally& tally = (std::ranges::binary_search(known, ngram) ? right_ : wrong_)[ngram];
                        tally.ngram = words.range_of(start, order).of(text);
                        tally.order = order;
                        add_once(tally.*side, segment);
                    }
                }
            }
        };
        count_own(first, one, other, &NgramTally::segments);
        count_own(second, other, one, &NgramTally::rival_segments);
    }

    NgramTallies& right() { return right_; }
    NgramTallies& wrong() { return wrong_; }

private:
    static void add_once(std::vector<std::size_t>& segments, std::size_t segment) {
        if (segments.empty() || segments.back() != segment) {
            segments.push_back(segment);
        }
    }

    std::size_t shortest_;
    std::size_t longest_;
    NgramTallies right_;
    NgramTallies wrong_;
};

/// Whether `tally` tells of the same thing as one that is listed: the two share a word, and most of their entries.
bool repeats_listed(const NgramTally& tally, const NgramTally& listed) {
    std::vector<std::size_t> common;
    std::ranges::set_intersection(tally.segments, listed.segments, std::back_inserter(common));
    const auto is_in_listed = [&](TextRange word) {
        return std::ranges::any_of(word_ranges(listed.ngram),
                                   [&](TextRange other) { return other.of(listed.ngram) == word.of(tally.ngram); });
    };
    return 3 * common.size() >= 2 * tally.segments.size() &&
           std::ranges::any_of(word_ranges(tally.ngram), is_in_listed);
}

std::vector<NgramTally> leading(std::vector<const NgramTally*> tallies, const NgramChoice& choice) {
    const auto comes_later = [](const NgramTally* one, const NgramTally* other) {
        return std::forward_as_tuple(one->lead(), one->order, other->ngram) <
               std::forward_as_tuple(other->lead(), other->order, one->ngram);
    };
    // Only a few of some ten thousand are listed, so they are not all sorted.
    std::priority_queue waiting(comes_later, std::move(tallies));
    std::vector<NgramTally> listed;
    for (; !waiting.empty() && listed.size() < choice.most; waiting.pop()) {
        const NgramTally& tally = *waiting.top();
        const auto is_repeat = [&](const NgramTally& other) { return !choice.order && repeats_listed(tally, other); };
        if (!word_ranges(tally.ngram).empty() && std::ranges::none_of(listed, is_repeat)) {
            listed.push_back(tally);
        }
    }
    return listed;
}

/// Those that the first system leads in, and those of the second.
std::pair<std::vector<NgramTally>, std::vector<NgramTally>> share_out(NgramTallies tallies, const NgramChoice& choice) {
    std::vector<const NgramTally*> first;
    std::vector<const NgramTally*> second;
    for (auto& [hash, tally] : tallies) {
        if (tally.segments.size() > tally.rival_segments.size()) {
            first.push_back(&tally);
        } else if (tally.segments.size() < tally.rival_segments.size()) {
            std::swap(tally.segments, tally.rival_segments);
            second.push_back(&tally);
        }
    }
    return {leading(std::move(first), choice), leading(std::move(second), choice)};
}

} // namespace

NgramContrast contrast_ngrams(std::span<const std::string> first, std::span<const std::string> second,
                              std::span<const std::vector<std::string>> references,
                              std::span<const std::size_t> segments, const NgramChoice& choice,
                              const Monitor& monitor) {
    NgramCounter counter(choice);
    for (const std::size_t segment : segments) {
        monitor.throw_if_stopped();
        counter.add(segment, first[segment], second[segment], references[segment]);
    }
    NgramContrast contrast;
    std::tie(contrast.first.right, contrast.second.right) = share_out(std::move(counter.right()), choice);
    std::tie(contrast.first.wrong, contrast.second.wrong) = share_out(std::move(counter.wrong()), choice);
    return contrast;
}

} // namespace verbena
