#include "browse/distributions.h"

#include "corpus/statistics.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

template <typename Key>
std::vector<Bucket> buckets_of(const std::map<Key, std::size_t>& counts, std::optional<Key> Filters::* filter) {
    std::vector<Bucket> buckets;
    for (const auto& [key, count] : counts) {
        buckets.push_back({.label = fmt::to_string(key), .count = count});
        buckets.back().filters.*filter = key;
    }
    return buckets;
}

std::vector<Bucket> most_frequent_first(std::vector<Bucket> buckets) {
    std::ranges::stable_sort(buckets, std::ranges::greater(), &Bucket::count);
    return buckets;
}

} // namespace

std::vector<Bucket> count_categories(std::span<const Entry> corpus) {
    return most_frequent_first(buckets_of(count_corpus(corpus).entries_by_category, &Filters::category));
}

std::vector<Bucket> count_predicates(std::span<const Entry> corpus) {
    std::map<std::string, std::size_t> counts;
    for (const Entry& entry : corpus) {
        std::set<std::string_view> seen;
        for (const Triple& triple : entry.triples) {
            counts[triple.predicate] += seen.insert(triple.predicate).second ? 1U : 0U;
        }
    }
    return most_frequent_first(buckets_of(counts, &Filters::predicate));
}

std::vector<Bucket> count_sizes(std::span<const Entry> corpus) {
    return buckets_of(count_corpus(corpus).entries_by_size, &Filters::size);
}

std::vector<Bucket> count_text_lengths(std::span<const Entry> corpus, const std::string& language) {
    constexpr std::size_t most_bars = 40;
    constexpr std::size_t step_of_widths = 5;
    std::vector<std::size_t> lengths;
    for (const Entry& entry : corpus) {
        for (const Text& text : entry.texts) {
            if (is_reference_in(entry, text, language)) {
                lengths.push_back(split_at_spaces(text.content).size());
            }
        }
    }
    if (lengths.empty()) {
        return {};
    }
    const std::size_t longest = std::ranges::max(lengths);
    const std::size_t width = (longest / (most_bars * step_of_widths) + 1) * step_of_widths;
    std::vector<Bucket> buckets;
    for (std::size_t fewest = 0; fewest <= longest; fewest += width) {
        const TextLengths range{.language = language, .fewest_words = fewest, .most_words = fewest + width - 1};
        buckets.push_back(
            {.label = fmt::format("{}–{}", fewest, range.most_words), .filters = {.text_lengths = range}});
    }
    for (const std::size_t length : lengths) {
        ++buckets[length / width].count;
    }
    return buckets;
}

} // namespace verbena
