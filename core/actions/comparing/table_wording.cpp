#include "actions/comparing/table_wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

template <typename Predicate>
bool has_cell(const ReportTable& table, Predicate predicate) {
    return std::ranges::any_of(table.rows,
                               [&predicate](const auto& row) { return std::ranges::any_of(row, predicate); });
}

/// A signature that all systems share is given once.
void add_signatures(ReportTable& table, const Scoreboard& board, MetricKind metric) {
    const std::string& usual = board.systems.front().find(metric)->signature();
    table.signatures.push_back(fmt::format("{}: {}", title_of(metric), usual));
    for (const SystemScores& system : board.systems) {
        if (const std::string& own = system.find(metric)->signature(); own != usual) {
            table.signatures.push_back(worded(phrase("%1 of %2: %3"), title_of(metric), system.name, own));
        }
    }
}

} // namespace

std::string spell_entry_count(std::size_t count) {
    return worded(plural("%1 entries").or_one("%1 entry"), count);
}

std::string short_title_of(MetricKind metric) {
    return fmt::format("{}{}", title_of(metric), lower_is_better(metric) ? " ↓" : "");
}

std::string long_title_of(MetricKind metric) {
    return worded(lower_is_better(metric) ? phrase("%1 (lower is better)") : phrase("%1 (higher is better)"),
                  title_of(metric));
}

void annotate_scores(ReportTable& table, const Ranking& ranking, std::span<const MetricKind> metrics,
                     std::optional<std::size_t> baseline) {
    if (has_cell(table, [](const ReportCell& cell) { return cell.interval.has_value(); })) {
        table.notes.push_back(worded(phrase("± is half of the 95% bootstrap interval.")));
    }
    const Message test = title_of(ranking.resampling().test);
    if (baseline) {
        table.notes.push_back(
            worded(phrase("* differs significantly from %1 (p < 0.05, %2)."), ranking.name_of_system(*baseline), test));
    } else if (ranking.systems() > 1) {
        table.notes.push_back(worded(phrase("† is not significantly worse than the best (p ≥ 0.05, %1)."), test));
    }
    for (const MetricKind metric : metrics) {
        add_signatures(table, ranking.board(), metric);
    }
    table.signatures.push_back(worded(phrase("Significance: %1"), signature_of(ranking.resampling())));
}

std::string signature_of(const Resampling& resampling) {
    return fmt::format("test:{}|resamples:{}|seed:{}", name_of(resampling.test), resampling.resamples, resampling.seed);
}

} // namespace verbena
