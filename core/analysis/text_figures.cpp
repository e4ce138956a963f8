#include "analysis/text_figures.h"

#include "analysis/hashed_words.h"
#include "analysis/overlap.h"
#include "base/parallel.h"
#include "text/characters.h"
#include "text/unicode.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace verbena {
namespace {

/// By open addressing, which is several times as quick as sorting them or as a set. An empty slot is 0.
std::size_t count_different(std::span<const NgramHash> hashes) {
    std::vector<NgramHash> slots(std::bit_ceil(4 * hashes.size()));
    const std::size_t mask = slots.size() - 1;
    std::size_t different = 0;
    for (const NgramHash hash : hashes) {
        const NgramHash key = hash | 1U;
        std::size_t slot = (key >> 32U) & mask;
        while (slots[slot] != 0 && slots[slot] != key) {
            slot = (slot + 1) & mask;
        }
        different += std::exchange(slots[slot], key) == 0 ? 1U : 0U;
    }
    return different;
}

double percentage(std::size_t part, std::size_t whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

/// Unlike the ratio of all types to all tokens, this does not fall as the texts grow.
std::optional<double> variety_of(std::span<const NgramHash> words) {
    constexpr std::size_t length = 100;
    std::size_t different = 0;
    const std::size_t whole_runs = words.size() / length * length;
    for (std::size_t start = 0; start < whole_runs; start += length) {
        different += count_different(words.subspan(start, length));
    }
    return whole_runs > 0 ? std::optional(percentage(different, whole_runs)) : std::nullopt;
}

/// How often the most frequent run of four words comes.
std::size_t most_repeats_in(const HashedWords& words) {
    const std::vector<NgramHash> ngrams = words.ngrams(longest_ngram, longest_ngram);
    std::size_t most = 1;
    for (std::size_t place = 1; place < ngrams.size(); ++place) {
        // The list is sorted, so all in between are equal too.
        most += place >= most && ngrams[place] == ngrams[place - most] ? 1U : 0U;
    }
    return most;
}

/// In words. Both are 0 for a segment without references.
struct ReferenceLengths {
    std::size_t shortest = 0;
    double mean = 0;
};

ReferenceLengths lengths_of(std::span<const std::string> references) {
    std::vector<std::size_t> lengths;
    for (const std::string& reference : references) {
        if (!is_blank(reference)) {
            lengths.push_back(word_ranges(reference).size());
        }
    }
    if (lengths.empty()) {
        return {};
    }
    return {.shortest = std::ranges::min(lengths),
            .mean = std::reduce(lengths.begin(), lengths.end(), 0.0) / static_cast<double>(lengths.size())};
}

std::vector<std::size_t> find_duplicated(std::span<const std::string> texts,
                                         std::span<const std::vector<std::string>> references,
                                         std::span<const std::size_t> segments) {
    struct Use {
        std::size_t first_segment = 0;
        bool is_for_others = false;
    };
    std::unordered_map<std::string_view, Use> uses;
    for (const std::size_t segment : segments) {
        Use& use = uses.try_emplace(texts[segment], Use{.first_segment = segment}).first->second;
        use.is_for_others |= references[segment] != references[use.first_segment];
    }
    std::vector<std::size_t> duplicated;
    std::ranges::copy_if(segments, std::back_inserter(duplicated), [&](std::size_t segment) {
        return uses.at(texts[segment]).is_for_others && !is_blank(texts[segment]);
    });
    return duplicated;
}

bool is_repetitive(const HashedWords& output, std::span<const std::string> references) {
    const std::size_t repeats = most_repeats_in(output);
    return repeats > 1 && std::ranges::all_of(references, [repeats](const std::string& reference) {
               return most_repeats_in(HashedWords::lower_case_words_in(reference)) < repeats;
           });
}

TextFigures figures_of_system(std::span<const std::string> texts, std::span<const std::vector<std::string>> references,
                              std::span<const ReferenceLengths> lengths, std::span<const std::size_t> segments) {
    TextFigures figures{.duplicated = find_duplicated(texts, references, segments)};
    std::vector<NgramHash> words;
    std::vector<NgramHash> pairs;
    double reference_words = 0;
    for (const std::size_t segment : segments) {
        const HashedWords output = HashedWords::lower_case_words_in(texts[segment]);
        for (std::size_t word = 0; word < output.size(); ++word) {
            words.push_back(output.ngram_at(word, 1));
            if (word > 0) {
                pairs.push_back(output.ngram_at(word - 1, 2));
            }
        }
        reference_words += lengths[segment].mean;
        if (is_blank(texts[segment])) {
            figures.empty.push_back(segment);
        } else if (2 * output.size() < lengths[segment].shortest) {
            figures.too_short.push_back(segment);
        }
        if (is_repetitive(output, references[segment])) {
            figures.repetitive.push_back(segment);
        }
    }
    const auto all_words = static_cast<double>(words.size());
    figures.words_per_text = segments.empty() ? 0 : all_words / static_cast<double>(segments.size());
    figures.relative_length = reference_words > 0 ? 100 * all_words / reference_words : 0;
    figures.variety = variety_of(words);
    figures.vocabulary = count_different(words);
    if (!pairs.empty()) {
        figures.distinct_pairs = percentage(count_different(pairs), pairs.size());
    }
    return figures;
}

} // namespace

std::vector<TextFigures> text_figures(std::span<const std::span<const std::string>> systems,
                                      std::span<const std::vector<std::string>> references,
                                      std::span<const std::size_t> segments, const Monitor& monitor) {
    std::vector<ReferenceLengths> lengths(references.size());
    for (const std::size_t segment : segments) {
        lengths[segment] = lengths_of(references[segment]);
    }
    std::vector<TextFigures> figures(systems.size());
    parallel_for(systems.size(), [&](std::size_t system) {
        monitor.throw_if_stopped();
        figures[system] = figures_of_system(systems[system], references, lengths, segments);
    });
    return figures;
}

} // namespace verbena
