// The scores of a project's systems, worked out in the background and then only read.
#pragma once

#include "actions/scoring/score.h"
#include "document/document.h"

#include <unordered_map>

namespace verbena {

/// Entries that are scored together, such as those of one category.
struct EntryGroup {
    QString name;
    /// Shows these entries.
    Filters filter;
    std::vector<std::size_t> segments;
};

struct Scoreboard {
    ScoreRequest request;
    std::vector<SystemScores> systems;
    /// The entries that were scored, which are those with a reference.
    std::unordered_map<EntryId, std::size_t> segments;
    std::vector<EntryGroup> categories;
    std::vector<EntryGroup> sizes;

    /// How many entries have an output from every system.
    std::size_t shared_entries() const { return request.references.size(); }

    /// Null for a system that was not scored.
    const SystemScores* find(std::string_view system) const;
    const MetricScore* find(std::string_view system, MetricKind metric) const;
    std::optional<double> score_of(EntryId entry, std::string_view system, MetricKind metric) const;
};

/// Scores on the entries that all `systems` share. Whatever `earlier` scored on the same texts is not scored again.
Scoreboard make_scoreboard(const Corpus& corpus, std::span<const std::shared_ptr<const System>> systems,
                           const std::string& language, Profile profile, const Scoreboard& earlier,
                           const Monitor& monitor);

} // namespace verbena
