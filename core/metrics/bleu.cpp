#include "metrics/bleu.h"

#include "metrics/ngrams.h"
#include "metrics/segments.h"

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

    double score(CountsView sum) const override { return score_up_to(orders, sum); }

    /// A text of fewer than four words is scored on the orders that it has.
    double segment_score(CountsView counts) const override {
        return score_up_to(std::min(orders, static_cast<std::size_t>(counts[total_of(1)])), counts);
    }

    std::string signature() const override { return signature_; }

private:
    static constexpr std::size_t orders = 4;

    // The places of the counts.
    static constexpr std::size_t reference_length = 0;
    static constexpr std::size_t total_of(std::size_t order) { return order; }
    static constexpr std::size_t matches_of(std::size_t order) { return orders + order; }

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

    static double score_up_to(std::size_t last_order, CountsView sum) {
        if (sum[matches_of(1)] == 0 || sum[total_of(last_order)] == 0) {
            return 0;
        }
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
            all_matches *= matches;
            all_totals *= sum[total_of(order)];
        }
        const double precisions = all_matches / all_totals;
        // Resampling scores millions of sums, and roots are far quicker than logarithms.
        const double mean = last_order == 4 ? std::sqrt(std::sqrt(precisions))
                                            : std::pow(precisions, 1 / static_cast<double>(last_order));
        const bool is_short = sum[total_of(1)] < sum[reference_length];
        return 100 * mean * (is_short ? std::exp(1 - (sum[reference_length] / sum[total_of(1)])) : 1);
    }

    std::string signature_;
    std::vector<WordNgrams> segments_;
};

} // namespace

std::unique_ptr<Metric> make_bleu(Profile profile, const References& references) {
    return std::make_unique<Bleu>(profile, references);
}

} // namespace verbena
