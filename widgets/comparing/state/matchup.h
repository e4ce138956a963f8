// What the views of the Compare page show, and what they open. Both are values, so background work can keep them.
#pragma once

#include "actions/comparing/ranking.h"

#include <QString>

namespace verbena {

enum class EntryOrder : std::uint8_t { corpus, worst, best, losses, gains, disagreement, spread };

/// The entries behind a number or a mark, to be read side by side.
struct Visit {
    QString title;
    std::set<EntryId> entries;
    EntryOrder order = EntryOrder::worst;
    /// Whose scores order the entries, and whose text comes first. By default, the examined system's.
    std::optional<std::string> system;
    std::optional<MetricKind> metric;
    /// Is highlighted in the texts.
    QString wording;
};

/// One system against a baseline under one metric, on the entries that pass the filter.
struct Matchup {
    std::shared_ptr<const Ranking> ranking;
    /// Systems are numbered as in the ranking.
    std::size_t system = 0;
    /// None while there is only one system.
    std::optional<std::size_t> baseline;
    MetricKind metric{};
    /// By system, for `series_color`.
    std::vector<std::size_t> colors;

    const Scoreboard& board() const { return ranking->board(); }
    QString name_of(std::size_t number) const;
    /// That of the system if `verdict` is `better`, and of the baseline if it is `worse`. The two always differ.
    std::optional<std::size_t> winner_color(TestVerdict verdict) const;
    /// Opens `segments` with the worst texts of system `number` first.
    Visit visit(const QString& title, std::span<const std::size_t> segments, std::size_t number) const;

    bool operator==(const Matchup&) const = default;
};

} // namespace verbena
