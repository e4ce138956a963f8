#include "actions/comparing/ranking.h"

#include "base/message_parts.h"
#include "base/parallel.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

[[noreturn]] void refuse_unscored(MetricKind metric) {
    throw Error(phrase("The systems were not scored with %1; add it to the metrics."), title_of(metric));
}

/// By system, and within that by metric.
std::vector<Measurement> measurements_of(const Scoreboard& board, std::span<const MetricKind> metrics) {
    std::vector<Measurement> measurements;
    for (const SystemScores& system : board.systems) {
        for (const MetricKind metric : metrics) {
            const MetricScore* scores = system.find(metric);
            if (scores == nullptr) {
                refuse_unscored(metric);
            }
            measurements.push_back(
                {.counts = scores->counts(), .score_of_sum = [scores](CountsView sum) { return scores->of_sum(sum); }});
        }
    }
    return measurements;
}

std::vector<MetricKind> metrics_to_rank(const Scoreboard& board, std::vector<MetricKind> chosen) {
    if (board.metrics().empty() && !board.unavailable.empty()) {
        const auto& [metric, reason] = board.unavailable.back();
        throw Error(phrase("%1 is not available: %2"), title_of(metric), reason);
    }
    return chosen.empty() ? board.metrics() : std::move(chosen);
}

std::vector<std::size_t> at_least_one(std::vector<std::size_t> segments) {
    if (segments.empty()) {
        throw Error(phrase("None of the chosen entries has a reference and an output from every system."));
    }
    return segments;
}

} // namespace

TestVerdict verdict_of(const Contrast& contrast, MetricKind metric) {
    if (!contrast.is_significant()) {
        return TestVerdict::within_noise;
    }
    return (contrast.difference.score < 0) == lower_is_better(metric) ? TestVerdict::better : TestVerdict::worse;
}

Ranking::Ranking(Unprepared /*tag*/, std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments,
                 const Resampling& resampling, std::vector<MetricKind> metrics)
    : board_(std::move(board)),
      segments_(at_least_one(std::move(segments))),
      resampling_(resampling),
      metrics_(metrics_to_rank(*board_, std::move(metrics))),
      resamples_(measurements_of(*board_, metrics_), segments_, resampling_) {}

Ranking::Ranking(std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments,
                 const Resampling& resampling, std::vector<MetricKind> metrics, const Monitor& monitor)
    : Ranking(Unprepared(), std::move(board), std::move(segments), resampling, std::move(metrics)) {
    prepare(metrics_, monitor);
}

Ranking Ranking::on_demand(std::shared_ptr<const Scoreboard> board, std::vector<std::size_t> segments,
                           const Resampling& resampling, std::vector<MetricKind> metrics) {
    return {Unprepared(), std::move(board), std::move(segments), resampling, std::move(metrics)};
}

void Ranking::prepare(std::span<const MetricKind> metrics, const Monitor& monitor) const {
    std::vector<std::size_t> measurements;
    for (std::size_t system = 0; system < systems(); ++system) {
        for (const MetricKind metric : metrics) {
            measurements.push_back(measurement_of(system, metric));
        }
    }
    resamples_.prepare(measurements, monitor);
}

std::size_t Ranking::measurement_of(std::size_t system, MetricKind metric) const {
    const auto found = std::ranges::find(metrics_, metric);
    if (found == metrics_.end()) {
        refuse_unscored(metric);
    }
    return (system * metrics_.size()) + static_cast<std::size_t>(found - metrics_.begin());
}

double Ranking::score(std::size_t system, MetricKind metric) const {
    return resamples_.score(measurement_of(system, metric));
}

Estimate Ranking::estimate(std::size_t system, MetricKind metric) const {
    return resamples_.estimate(measurement_of(system, metric));
}

Contrast Ranking::contrast(std::size_t system, std::size_t rival, MetricKind metric) const {
    return resamples_.contrast(measurement_of(system, metric), measurement_of(rival, metric));
}

std::vector<std::size_t> Ranking::order(MetricKind metric) const {
    std::vector<std::size_t> ranked(systems());
    std::iota(ranked.begin(), ranked.end(), 0);
    const double sign = lower_is_better(metric) ? 1 : -1;
    std::ranges::stable_sort(ranked, {}, [&](std::size_t system) { return sign * score(system, metric); });
    return ranked;
}

Placing Ranking::placing(std::size_t system, MetricKind metric, std::optional<std::size_t> baseline) const {
    const std::size_t best = order(metric).front();
    Placing placed{.estimate = estimate(system, metric), .rival = baseline.value_or(best)};
    placed.is_best = placed.estimate.score == score(best, metric);
    if (system != placed.rival) {
        placed.contrast = contrast(system, placed.rival, metric);
        if (baseline && placed.contrast->is_significant()) {
            placed.mark = "*";
        } else if (!baseline && !placed.is_best && !placed.contrast->is_significant()) {
            placed.mark = "†";
        }
    }
    return placed;
}

Message spell_p(double p) {
    constexpr double last_digit = 0.001;
    // A significant 0.04995 must not read as 0.050.
    const double shown = p < significance_level ? std::min(p, significance_level - last_digit) : p;
    return Message(p < last_digit ? phrase("p < %1") : phrase("p = %1"), spell_decimal(std::max(shown, last_digit), 3));
}

Message describe_contrast(const Ranking& ranking, std::size_t system, std::size_t rival, MetricKind metric) {
    const Contrast contrast = ranking.contrast(system, rival, metric);
    const std::string& name = ranking.name_of_system(system);
    const std::string& rival_name = ranking.name_of_system(rival);
    const double lead = lower_is_better(metric) ? -contrast.difference.score : contrast.difference.score;
    if (lead == 0) {
        return Message(phrase("%1 and %2 have the same %3."), name, rival_name, title_of(metric));
    }
    return Message(contrast.is_significant() ? phrase("%1 is ahead of %2 by %3 in %4, which is significant (%5).")
                                             : phrase("%1 is ahead of %2 by %3 in %4, which lies within noise (%5)."),
                   lead > 0 ? name : rival_name, lead > 0 ? rival_name : name, spell_decimal(std::abs(lead), 2),
                   title_of(metric), spell_p(contrast.p));
}

Breakdown break_down_on_demand(const Ranking& whole, Grouping grouping, const std::vector<MetricKind>& metrics,
                               const SplitSettings& split) {
    Breakdown breakdown{.grouping = grouping};
    for (EntryGroup& group : group_entries(whole.board().entries, whole.segments(), grouping, split)) {
        breakdown.groups.push_back(
            {.name = std::move(group.name),
             .ranking = Ranking::on_demand(whole.shared_board(), std::move(group.segments), whole.resampling(),
                                           metrics.empty() ? whole.metrics() : metrics)});
    }
    return breakdown;
}

Breakdown break_down(const Ranking& whole, Grouping grouping, const std::vector<MetricKind>& metrics,
                     const Monitor& monitor, const SplitSettings& split) {
    Breakdown breakdown = break_down_on_demand(whole, grouping, metrics, split);
    // Most groups are too small to be resampled on several threads.
    parallel_for(breakdown.groups.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        const Ranking& ranking = breakdown.groups[index].ranking;
        ranking.prepare(ranking.metrics(), {.stop = monitor.stop});
    });
    return breakdown;
}

} // namespace verbena
