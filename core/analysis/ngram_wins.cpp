#include "analysis/ngram_wins.h"

#include "analysis/hashed_words.h"
#include "analysis/overlap.h"
#include "base/parallel.h"
#include "text/characters.h"

#include <queue>

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

/// Each n-gram, counted for the first system against the second.
using NgramTallies = std::unordered_map<NgramHash, NgramTally>;

/// An n-gram that only one of the two systems has in a segment.
struct LoneNgram {
    NgramHash hash{};
    std::string_view text;
    std::size_t order = 0;
    std::vector<std::size_t> NgramTally::* side = nullptr;
    /// A reference has it.
    bool is_right = false;
};

std::vector<LoneNgram> lone_ngrams(std::string_view first, std::string_view second,
                                   std::span<const std::string> references, const NgramChoice& choice) {
    const std::size_t shortest = choice.order.value_or(1);
    const std::size_t longest = choice.order.value_or(longest_ngram);
    const std::vector<NgramHash> known = ngrams_in_any(references, longest);
    const HashedWords one = HashedWords::tokens_in(first);
    const HashedWords other = HashedWords::tokens_in(second);
    std::vector<LoneNgram> found;
    const auto find_own = [&](std::string_view text, const HashedWords& words, const HashedWords& rival,
                              std::vector<std::size_t> NgramTally::* side) {
        const std::vector<NgramHash> shared = rival.ngrams(shortest, longest);
        for (std::size_t order = shortest; order <= longest; ++order) {
            for (std::size_t start = 0; start + order <= words.size(); ++start) {
                if (const NgramHash ngram = words.ngram_at(start, order); !std::ranges::binary_search(shared, ngram)) {
                    found.push_back({.hash = ngram,
                                     .text = words.range_of(start, order).of(text),
                                     .order = order,
                                     .side = side,
                                     .is_right = std::ranges::binary_search(known, ngram)});
                }
            }
        }
    };
    find_own(first, one, other, &NgramTally::segments);
    find_own(second, other, one, &NgramTally::rival_segments);
    return found;
}

/// `found` has a list for each of `segments`.
NgramTallies tally_up(std::span<const std::vector<LoneNgram>> found, std::span<const std::size_t> segments,
                      bool right) {
    constexpr std::size_t typical_per_segment = 32;
    NgramTallies tallies(typical_per_segment * segments.size());
    for (std::size_t index = 0; index < segments.size(); ++index) {
        for (const LoneNgram& ngram : found[index]) {
            if (ngram.is_right != right) {
                continue;
            }
            NgramTally& tally = tallies[ngram.hash];
            tally.ngram = ngram.text;
            tally.order = ngram.order;
            if (std::vector<std::size_t>& own = tally.*ngram.side; own.empty() || own.back() != segments[index]) {
                own.push_back(segments[index]);
            }
        }
    }
    return tallies;
}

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
    std::vector<std::vector<LoneNgram>> found(segments.size());
    parallel_for(segments.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        const std::size_t segment = segments[index];
        found[index] = lone_ngrams(first[segment], second[segment], references[segment], choice);
    });
    NgramContrast contrast;
    parallel_for(2, [&](std::size_t index) {
        const auto kind = index == 0 ? &OwnNgrams::right : &OwnNgrams::wrong;
        std::tie(contrast.first.*kind, contrast.second.*kind) =
            share_out(tally_up(found, segments, index == 0), choice);
    });
    return contrast;
}

} // namespace verbena
