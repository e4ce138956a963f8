// Systems' scores together with the entries behind them: worked out once, and then only read.
#pragma once

#include "actions/scoring/score.h"

#include <set>
#include <unordered_map>

namespace verbena {

/// A segment is an entry that every system has an output for. Systems are numbered as in the request.
struct Scoreboard {
    /// The settings, and the texts by segment.
    ScoreRequest request;
    /// Empty if no segment has a reference.
    std::vector<SystemScores> systems;
    std::vector<UnavailableMetric> unavailable;
    /// Null unless coverage was scored.
    std::shared_ptr<const FactGrid> facts;

    /// By segment, with a familiarity worked out where there is no label. Blank if the references came as line files.
    Corpus entries;
    /// By segment, the entry's position in the corpus.
    std::vector<std::size_t> positions;
    /// As `scored_segments_of` gives them.
    std::vector<std::size_t> scored;
    /// The same, by entry.
    std::unordered_map<EntryId, std::size_t> segments;

    /// How many entries have an output from every system.
    std::size_t shared_entries() const { return request.references.size(); }
    /// Those of the request that are available.
    std::vector<MetricKind> metrics() const;
    std::optional<std::size_t> index_of(std::string_view system) const;

    /// Null for a system or metric that was not scored.
    const SystemScores* find(std::string_view system) const;
    const MetricScore* find(std::string_view system, MetricKind metric) const;
    std::optional<double> score_of(EntryId entry, std::string_view system, MetricKind metric) const;

    /// The scored segments among the entries that a search or filter found in the corpus, ascending.
    std::vector<std::size_t> segments_at(std::span<const std::size_t> found_positions) const;
    /// For `Filters::ids`.
    std::set<EntryId> ids_of(std::span<const std::size_t> some_segments) const;

    /// How far the systems' texts for a segment differ, as `disagreement_among` counts it.
    double disagreement_on(std::size_t segment) const;
    /// The highest of the systems' scores for a scored segment, less the lowest.
    double spread_on(std::size_t segment, MetricKind metric) const;
};

/// Scores what `line_up` gave for `corpus`, once the caller has chosen the request's profile and metrics, and
/// prepared coverage. Whatever `earlier` scored on the same texts in the same way is not scored again.
Scoreboard make_scoreboard(std::span<const Entry> corpus, Comparison comparison, const Scoreboard& earlier,
                           const Monitor& monitor);

/// For texts without entries.
Scoreboard make_scoreboard(ScoreRequest request, const Monitor& monitor);

} // namespace verbena
