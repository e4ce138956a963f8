#include "plain_metrics.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace verbena {
namespace {

using Tally = std::map<Words, double>;

Tally ngrams_of(const Words& words, std::size_t order) {
    Tally tally;
    for (std::size_t first = 0; first + order <= words.size(); ++first) {
        ++tally[part_of(words, first, first + order)];
    }
    return tally;
}

double shared_by(const Tally& one, Tally other) {
    double shared = 0;
    for (const auto& [ngram, count] : one) {
        shared += std::min(count, other[ngram]);
    }
    return shared;
}

double total_of(const Tally& tally) {
    return shared_by(tally, tally);
}

Words characters_of(const Words& words) {
    Words characters;
    for (const std::string& word : words) {
        for (const char32_t character : to_code_points(word)) {
            characters.push_back(to_utf8({&character, 1}));
        }
    }
    return characters;
}

/// For each of the eight orders: the n-grams in the output, in the reference and in both.
using ChrfTable = std::array<std::array<double, 3>, 8>;

ChrfTable chrf_table(const Words& output, const Words& reference) {
    ChrfTable table{};
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto tally = [row](const Words& words) {
            return row < 6 ? ngrams_of(characters_of(words), row + 1) : ngrams_of(words, row - 5);
        };
        const Tally ours = tally(output);
        const Tally theirs = tally(reference);
        table[row] = {theirs.empty() ? 0 : total_of(ours), total_of(theirs), shared_by(ours, theirs)};
    }
    return table;
}

double chrf_of(const ChrfTable& table, Profile profile) {
    const auto f2 = [](double precision, double recall) {
        return recall > 0 ? 5 * precision * recall / (4 * precision + recall) : 0;
    };
    double scores = 0;
    double precisions = 0;
    double recalls = 0;
    double orders = 0;
    for (const auto& [ours, theirs, shared] : table) {
        if (ours > 0 && theirs > 0) {
            scores += f2(shared / ours, shared / theirs);
            precisions += shared / ours;
            recalls += shared / theirs;
            ++orders;
        }
    }
    if (orders == 0) {
        return 0;
    }
    return 100 * (profile == Profile::sacrebleu ? f2(precisions / orders, recalls / orders) : scores / 8);
}

double bleu_matches(const PlainSegment& segment, std::size_t order) {
    Tally most;
    for (const Words& reference : segment.references) {
        for (const auto& [ngram, count] : ngrams_of(reference, order)) {
            most[ngram] = std::max(most[ngram], count);
        }
    }
    return shared_by(ngrams_of(segment.output, order), most);
}

} // namespace

double plain_bleu(std::span<const PlainSegment> segments) {
    double product = 1;
    double smoothed = 1;
    for (std::size_t order = 1; order <= 4; ++order) {
        double matches = 0;
        double total = 0;
        for (const PlainSegment& segment : segments) {
            matches += bleu_matches(segment, order);
            total += total_of(ngrams_of(segment.output, order));
        }
        if (total == 0 || (order == 1 && matches == 0)) {
            return 0;
        }
        smoothed /= matches == 0 ? 2 : 1;
        product *= (matches == 0 ? smoothed : matches) / total;
    }
    double length = 0;
    double reference_length = 0;
    for (const auto& [output, references] : segments) {
        std::vector<std::pair<double, double>> gaps_and_lengths;
        for (const Words& reference : references) {
            const auto words = static_cast<double>(reference.size());
            gaps_and_lengths.emplace_back(std::abs(words - static_cast<double>(output.size())), words);
        }
        length += static_cast<double>(output.size());
        reference_length += std::ranges::min(gaps_and_lengths).second;
    }
    return 100 * std::min(1.0, std::exp(1 - reference_length / length)) * std::pow(product, 0.25);
}

double plain_chrf(std::span<const PlainSegment> segments, Profile profile) {
    ChrfTable sum{};
    for (const auto& [output, references] : segments) {
        std::vector<ChrfTable> tables;
        tables.reserve(references.size());
        for (const Words& reference : references) {
            tables.push_back(chrf_table(output, reference));
        }
        const ChrfTable best = *std::ranges::max_element(
            tables, {}, [profile](const ChrfTable& table) { return chrf_of(table, profile); });
        for (std::size_t row = 0; row < sum.size(); ++row) {
            std::ranges::transform(sum[row], best[row], sum[row].begin(), std::plus());
        }
    }
    return chrf_of(sum, profile);
}

} // namespace verbena
