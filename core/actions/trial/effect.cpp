#include "actions/trial/effect.h"

#include "analysis/significance.h"
#include "ratings/statistics.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace verbena {
namespace {

/// The chance that Student's t lies within ±tan(angle) × √freedom, which is a finite series for whole degrees of
/// freedom.
double share_of_t_within(double angle, std::size_t freedom) {
    const bool is_odd = freedom % 2 == 1;
    const double cosine = std::cos(angle);
    double term = is_odd ? cosine : 1;
    double series = 0;
    for (std::size_t power = is_odd ? 1 : 0; power + 2 <= freedom; power += 2) {
        series += term;
        term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    series *= std::sin(angle);
    return is_odd ? 2 * (angle + series) / std::numbers::pi : series;
}

/// A side as one system: a segment's counts under every seed lie end to end, and the score is the seeds' mean.
class PooledSeeds {
public:
    PooledSeeds(std::span<const SystemScores> seeds, MetricKind metric) : scorer_(seeds.front().find(metric)) {
        counts_.resize(scorer_->counts().size());
        for (const SystemScores& seed : seeds) {
            const MetricScore& scored = *seed.find(metric);
            totals_.push_back(scored.total());
            for (std::size_t segment = 0; segment < counts_.size(); ++segment) {
                std::ranges::copy(scored.counts()[segment], std::back_inserter(counts_[segment]));
            }
        }
    }

    const std::vector<double>& totals() const { return totals_; }

    std::vector<std::size_t> scored_segments() const {
        std::vector<std::size_t> segments(counts_.size());
        std::iota(segments.begin(), segments.end(), 0);
        std::erase_if(segments, [this](std::size_t segment) { return counts_[segment].empty(); });
        return segments;
    }

    Measurement measurement() const {
        return {.counts = counts_, .score_of_sum = [this](CountsView sum) { return mean_score(sum); }};
    }

private:
    double mean_score(CountsView sum) const {
        const std::size_t width = sum.size() / totals_.size();
        double total = 0;
        for (std::size_t start = 0; start < sum.size(); start += width) {
            total += scorer_->of_sum(sum.subspan(start, width));
        }
        return total / static_cast<double>(totals_.size());
    }

    const MetricScore* scorer_;
    std::vector<SegmentCounts> counts_;
    std::vector<double> totals_;
};

} // namespace

bool TrainingEffect::is_significant() const {
    return p() < significance_level;
}

std::vector<TrainingEffect> measure_effects(std::span<const SystemScores> without, std::span<const SystemScores> with,
                                            const Monitor& monitor) {
    std::vector<TrainingEffect> effects;
    for (const MetricScore& scored : with.front().scores) {
        const PooledSeeds before(without, scored.kind());
        const PooledSeeds after(with, scored.kind());
        const Contrast contrast =
            Resamples(std::array{after.measurement(), before.measurement()}, after.scored_segments(), {}, monitor)
                .contrast(0, 1);
        effects.push_back({.metric = scored.kind(),
                           .without = before.totals(),
                           .with = after.totals(),
                           .difference = contrast.difference,
                           .p_over_entries = contrast.p,
                           .p_over_seeds = paired_t_test(after.totals(), before.totals())});
    }
    return effects;
}

double paired_t_test(std::span<const double> first, std::span<const double> second) {
    std::vector<double> gaps(first.size());
    std::ranges::transform(first, second, gaps.begin(), std::minus());
    const auto [count, mean, squares] = moments_of(gaps);
    // As an angle, equal gaps need no special case.
    const double angle = std::atan2(std::abs(mean), std::sqrt(squares / static_cast<double>(count)));
    return std::max(0.0, 1 - share_of_t_within(angle, count - 1));
}

} // namespace verbena
