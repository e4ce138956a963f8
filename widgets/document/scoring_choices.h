// What the user has chosen on the Compare page. It comes back at the next start.
#pragma once

#include "analysis/significance.h"
#include "metrics/metric.h"

#include <QStringList>

namespace verbena {

/// What the scores depend on.
struct ScoringRules {
    Profile profile = Profile::webnlg_2023;
    /// At least one, in the order of `all_metrics`.
    std::vector<MetricKind> metrics{MetricKind::bleu, MetricKind::chrf, MetricKind::ter, MetricKind::meteor,
                                    MetricKind::coverage};
    /// Empty for the default.
    QString meteor_data;
    QString bertscore_model;

    bool operator==(const ScoringRules&) const = default;
};

struct ScoringChoices {
    ScoringRules rules;
    Resampling resampling;
    /// The systems that are left out of comparisons, each as `LANGUAGE/NAME`.
    QStringList hidden;

    /// The system that is examined, and the one that it is held against. Others stand in while they are not there.
    QString system;
    QString baseline;
    MetricKind metric = MetricKind::bleu;
    /// The systems whose published scores are drawn as lines.
    QStringList published;

    bool operator==(const ScoringChoices&) const = default;
};

} // namespace verbena
