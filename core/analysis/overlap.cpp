#include "analysis/overlap.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<NgramHash> words_and_pairs(std::string_view text) {
    return HashedWords::tokens_in(text).ngrams(1, 2);
}

/// Dice's coefficient of two sorted lists.
double share_in_common(std::span<const NgramHash> first, std::span<const NgramHash> second) {
    std::size_t common = 0;
    for (std::size_t one = 0, other = 0; one < first.size() && other < second.size();) {
        const std::strong_ordering order = first[one] <=> second[other];
        common += std::is_eq(order) ? 2U : 0U;
        one += std::is_lteq(order) ? 1U : 0U;
        other += std::is_gteq(order) ? 1U : 0U;
    }
    const std::size_t all = first.size() + second.size();
    return all > 0 ? static_cast<double>(common) / static_cast<double>(all) : 1;
}

} // namespace

std::vector<MatchedRun> ReferenceNgrams::runs_in(std::string_view output) const {
    const HashedWords words = HashedWords::tokens_in(output);
    std::vector<std::size_t> orders(words.size());
    for (std::size_t order = 1; order <= longest_ngram; ++order) {
        for (std::size_t start = 0; start + order <= words.size(); ++start) {
            if (std::ranges::binary_search(known_, words.ngram_at(start, order))) {
                std::ranges::fill(std::span(orders).subspan(start, order), order);
            }
        }
    }

    std::vector<MatchedRun> runs;
    for (std::size_t word = 0; word < orders.size(); ++word) {
        if (word > 0 && orders[word - 1] == orders[word]) {
            runs.back().range.end = words.range_of(word, 1).end;
        } else {
            runs.push_back({.range = words.range_of(word, 1), .order = orders[word]});
        }
    }
    return runs;
}

std::vector<MatchedRun> matched_ngrams(std::string_view output, std::span<const std::string> references) {
    std::vector<MatchedRun> runs = ReferenceNgrams(references).runs_in(output);
    std::erase_if(runs, [](const MatchedRun& run) { return run.order == 0; });
    return runs;
}

std::size_t closest_reference(std::string_view output, std::span<const std::string> references) {
    const std::vector<NgramHash> own = words_and_pairs(output);
    std::vector<double> shares;
    shares.reserve(references.size());
    for (const std::string& reference : references) {
        shares.push_back(share_in_common(own, words_and_pairs(reference)));
    }
    return static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin());
}

double disagreement_among(std::span<const std::string_view> texts) {
    std::vector<std::vector<NgramHash>> seen;
    seen.reserve(texts.size());
    double apart = 0;
    std::size_t pairs = 0;
    for (const std::string_view text : texts) {
        std::vector<NgramHash> own = words_and_pairs(text);
        for (const std::vector<NgramHash>& other : seen) {
            apart += 1 - share_in_common(own, other);
            ++pairs;
        }
        seen.push_back(std::move(own));
    }
    return pairs > 0 ? 100 * apart / static_cast<double>(pairs) : 0;
}

} // namespace verbena
