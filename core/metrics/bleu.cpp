#include "metrics/bleu.h"

#include "metrics/ngrams.h"
#include "metrics/segments.h"
#include "metrics/working.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

class Bleu final : public Metric {
public:
    Bleu(Profile profile, const References& references)
        : signature_(make_signature(profile, references, "case:mixed|eff:no|tok:13a|smooth:exp")),
          segments_(map_segments(references.size(), {}, [&](std::size_t segment) {
              return word_ngrams(references[segment], mteval_words, orders);
          })) {}

    SegmentCounts count_segment(std::string_view output, std::size_t segment,
                                const Monitor& /*monitor*/) const override {
        return count_one(output, segments_.at(segment));
    }

    double score(CountsView sum) const override { return terms_up_to(orders, sum).score(); }

    double segment_score(CountsView counts) const override { return terms_up_to(orders_in(counts), counts).score(); }

    std::string signature() const override { return signature_; }

    /// `exercise` has the references of the first segment.
    BleuWorking work_out(const MetricExercise& exercise) const {
        const WordNgrams& segment = segments_.front();
        const SegmentCounts counts = count_one(exercise.output, segment);
        const Terms terms = terms_up_to(orders_in(counts), counts);
        BleuWorking working{.outcome = outcome_of(*this, counts),
                            .output = fated(exercise.output, segment.references),
                            .mean_precision = terms.mean_precision,
                            .reference_length = counts[reference_length],
                            .brevity_penalty = terms.brevity_penalty};
        const Ngrams output(segment.vocabulary.encode(working.output.units), orders);
        for (const std::string& reference : exercise.references) {
            working.references.push_back(fated(reference, {&output, 1}));
        }
        for (std::size_t order = 1; order <= orders_in(counts); ++order) {
            working.orders.push_back({.in_output = counts[total_of(order)],
                                      .matches = counts[matches_of(order)],
                                      .credited = terms.credited.at(order - 1)});
        }
        return working;
    }

private:
    static constexpr std::size_t orders = 4;

    struct Terms {
        std::array<double, orders> credited{};
        double mean_precision = 0;
        double brevity_penalty = 1;

        double score() const { return 100 * mean_precision * brevity_penalty; }
    };

    // The places of the counts.
    static constexpr std::size_t reference_length = 0;
    static constexpr std::size_t total_of(std::size_t order) { return order; }
    static constexpr std::size_t matches_of(std::size_t order) { return orders + order; }

    /// A text of fewer than four words is scored on the orders that it has.
    static std::size_t orders_in(CountsView counts) {
        return std::min(orders, static_cast<std::size_t>(counts[total_of(1)]));
    }

    FatedText fated(std::string_view text, std::span<const Ngrams> others) const {
        const Words words = mteval_words(text);
        const Symbols symbols = segments_.front().vocabulary.encode(words);
        return {.units = words, .fates = Ngrams(symbols, orders).fates(symbols, others)};
    }

    /// The length of the reference that is nearest to `length`; of two, the shorter.
    static std::size_t closest_length(std::span<const Ngrams> references, std::size_t length) {
        const auto remoteness = [length](const Ngrams& reference) {
            const std::size_t other = reference.total(1);
            return std::pair(std::max(other, length) - std::min(other, length), other);
        };
        return std::ranges::min_element(references, {}, remoteness)->total(1);
    }

    static SegmentCounts count_one(std::string_view text, const WordNgrams& segment) {
        const Ngrams output(segment.vocabulary.encode(mteval_words(text)), orders);
        SegmentCounts counts(1 + 2 * orders);
        counts[reference_length] = static_cast<double>(closest_length(segment.references, output.total(1)));
        for (std::size_t order = 1; order <= orders; ++order) {
            counts[total_of(order)] = static_cast<double>(output.total(order));
            counts[matches_of(order)] = static_cast<double>(output.matches(segment.references, order));
        }
        return counts;
    }

    [[gnu::always_inline]] static Terms terms_up_to(std::size_t last_order, CountsView sum) {
        if (sum[matches_of(1)] == 0 || sum[total_of(last_order)] == 0) {
            return {};
        }
        Terms terms;
        double all_matches = 1;
        double all_totals = 1;
        // The first order without a match gets half of one, the next a quarter.
        double smoothed = 1;
        for (std::size_t order = 1; order <= last_order; ++order) {
            double matches = sum[matches_of(order)];
            if (matches == 0) {
                smoothed /= 2;
                matches = smoothed;
            }
            terms.credited[order - 1] = matches;
            all_matches *= matches;
            all_totals *= sum[total_of(order)];
        }
        const double precisions = all_matches / all_totals;
        // Resampling scores millions of sums, and roots are far quicker than logarithms.
        terms.mean_precision = last_order == 4 ? std::sqrt(std::sqrt(precisions))
                                               : std::pow(precisions, 1 / static_cast<double>(last_order));
        if (sum[total_of(1)] < sum[reference_length]) {
            terms.brevity_penalty = std::exp(1 - (sum[reference_length] / sum[total_of(1)]));
        }
        return terms;
    }

    std::string signature_;
    std::vector<WordNgrams> segments_;
};

} // namespace

std::unique_ptr<Metric> make_bleu(Profile profile, const References& references) {
    return std::make_unique<Bleu>(profile, references);
}

BleuWorking work_out_bleu(const MetricExercise& exercise) {
    return Bleu(exercise.profile, {exercise.references}).work_out(exercise);
}

} // namespace verbena
