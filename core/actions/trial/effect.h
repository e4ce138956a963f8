// How much a change to training moves a score, and whether that could be chance. Chance has two sources: which
// entries happen to be in the test set, and the seeds.
#pragma once

#include "actions/scoring/score.h"
#include "analysis/interval.h"

namespace verbena {

struct TrainingEffect {
    MetricKind metric{};
    /// The score under each seed.
    std::vector<double> without;
    std::vector<double> with;
    /// The mean with the change less that without. Its interval is from resampling the entries.
    Estimate difference;
    /// By approximate randomisation of the entries, and by a paired t-test over the seeds.
    double p_over_entries = 1;
    double p_over_seeds = 1;

    /// An effect counts only if neither source of chance explains it.
    double p() const { return std::max(p_over_entries, p_over_seeds); }
    bool is_significant() const;
    bool is_gain() const { return lower_is_better(metric) ? difference.score < 0 : difference.score > 0; }
};

/// One for each metric. Each side has a system for each of two or more seeds, in the same order and from one report.
std::vector<TrainingEffect> measure_effects(std::span<const SystemScores> without, std::span<const SystemScores> with,
                                            const Monitor& monitor);

/// Two-sided, for two or more pairs.
double paired_t_test(std::span<const double> first, std::span<const double> second);

} // namespace verbena
