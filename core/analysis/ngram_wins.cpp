#include "analysis/ngram_wins.h"

#include "analysis/hashed_words.h"
#include "analysis/overlap.h"
#include "base/parallel.h"
#include "text/characters.h"

#include <queue>

#include <algorithm>

namespace verbena {
namespace {

/// An n-gram that only one of the two systems has in a segment.
struct LoneNgram {
    NgramHash hash{};
    std::size_t segment = 0;
    std::string_view text;
    std::uint8_t order = 0;
    bool is_of_first = false;
    /// A reference has it.
    bool is_right = false;
};

std::vector<LoneNgram> lone_ngrams(std::size_t segment, std::string_view first, std::string_view second,
                                   std::span<const std::string> references, const NgramChoice& choice) {
    const std::size_t shortest = choice.order.value_or(1);
    const std::size_t longest = choice.order.value_or(longest_ngram);
    const std::vector<NgramHash> known = ngrams_in_any(references, longest);
    const HashedWords one = HashedWords::tokens_in(first);
    const HashedWords other = HashedWords::tokens_in(second);
    std::vector<LoneNgram> found;
    const auto find_own = [&](std::string_view text, const HashedWords& words, const HashedWords& rival,
                              bool is_of_first) {
        const std::vector<NgramHash> shared = rival.ngrams(shortest, longest);
        for (std::size_t order = shortest; order <= longest; ++order) {
            for (std::size_t start = 0; start + order <= words.size(); ++start) {
                if (const NgramHash ngram = words.ngram_at(start, order); !std::ranges::binary_search(shared, ngram)) {
                    found.push_back({.hash = ngram,
                                     .segment = segment,
                                     .text = words.range_of(start, order).of(text),
                                     .order = static_cast<std::uint8_t>(order),
                                     .is_of_first = is_of_first,
                                     .is_right = std::ranges::binary_search(known, ngram)});
                }
            }
        }
    };
    find_own(first, one, other, true);
    find_own(second, other, one, false);
    return found;
}

/// The right ones or the wrong ones, by n-gram and within that by segment, once for each.
std::vector<LoneNgram> gather_ngrams(std::span<const std::vector<LoneNgram>> found, bool right) {
    std::vector<LoneNgram> all;
    for (const std::vector<LoneNgram>& of_segment : found) {
        std::ranges::copy_if(of_segment, std::back_inserter(all),
                             [right](const LoneNgram& ngram) { return ngram.is_right == right; });
    }
    const auto key = [](const LoneNgram& ngram) { return std::pair(ngram.hash, ngram.segment); };
    std::ranges::sort(all, {}, key);
    all.erase(std::ranges::unique(all, {}, key).begin(), all.end());
    return all;
}

/// An n-gram that one system has more often. Only a few of some ten thousand are listed, and only those get a tally.
struct NgramLead {
    std::span<const LoneNgram> uses;
    std::size_t lead = 0;

    NgramTally tally(bool for_first) const {
        NgramTally made{.ngram = std::string(uses.back().text), .order = uses.back().order};
        for (const LoneNgram& use : uses) {
            (use.is_of_first == for_first ? made.segments : made.rival_segments).push_back(use.segment);
        }
        return made;
    }
};

std::vector<NgramLead> leads_in(std::span<const LoneNgram> gathered, bool for_first) {
    std::vector<NgramLead> leads;
    while (!gathered.empty()) {
        const auto is_same = [hash = gathered.front().hash](const LoneNgram& ngram) { return ngram.hash == hash; };
        const std::span uses(gathered.begin(), std::ranges::find_if_not(gathered, is_same));
        const auto own = static_cast<std::size_t>(std::ranges::count(uses, for_first, &LoneNgram::is_of_first));
        if (2 * own > uses.size()) {
            leads.push_back({.uses = uses, .lead = (2 * own) - uses.size()});
        }
        gathered = gathered.subspan(uses.size());
    }
    return leads;
}

/// Whether `tally` tells of the same thing as one that is listed: the two share a word, and most of their entries.
bool repeats_listed(const NgramTally& tally, const NgramTally& listed) {
    const auto common = static_cast<std::size_t>(std::ranges::count_if(
        tally.segments, [&](std::size_t segment) { return std::ranges::binary_search(listed.segments, segment); }));
    const auto is_in_listed = [&](TextRange word) {
        return std::ranges::any_of(word_ranges(listed.ngram),
                                   [&](TextRange other) { return other.of(listed.ngram) == word.of(tally.ngram); });
    };
    return 3 * common >= 2 * tally.segments.size() && std::ranges::any_of(word_ranges(tally.ngram), is_in_listed);
}

std::vector<NgramTally> leading(std::span<const LoneNgram> gathered, bool for_first, const NgramChoice& choice) {
    const auto comes_later = [](const NgramLead& one, const NgramLead& other) {
        return std::tie(one.lead, one.uses.back().order, other.uses.back().text) <
               std::tie(other.lead, other.uses.back().order, one.uses.back().text);
    };
    std::priority_queue waiting(comes_later, leads_in(gathered, for_first));
    std::vector<NgramTally> listed;
    for (; !waiting.empty() && listed.size() < choice.most; waiting.pop()) {
        NgramTally tally = waiting.top().tally(for_first);
        const auto is_repeat = [&](const NgramTally& other) { return !choice.order && repeats_listed(tally, other); };
        if (!word_ranges(tally.ngram).empty() && std::ranges::none_of(listed, is_repeat)) {
            listed.push_back(std::move(tally));
        }
    }
    return listed;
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
        found[index] = lone_ngrams(segment, first[segment], second[segment], references[segment], choice);
    });
    NgramContrast contrast;
    parallel_for(2, [&](std::size_t index) {
        const auto kind = index == 0 ? &OwnNgrams::right : &OwnNgrams::wrong;
        const std::vector<LoneNgram> gathered = gather_ngrams(found, index == 0);
        contrast.first.*kind = leading(gathered, true, choice);
        contrast.second.*kind = leading(gathered, false, choice);
    });
    return contrast;
}

} // namespace verbena
