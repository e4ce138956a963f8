// A project's ratings beside its scores.
#pragma once

#include "actions/comparing/scoreboard.h"
#include "actions/rating/rating_tables.h"
#include "browse/snapshot.h"
#include "project/project.h"

namespace verbena {

/// What results are worked out from, copied from a project for the background.
struct RatingSource {
    Writings records;
    std::shared_ptr<const Corpus> corpus;
    /// The entries that count.
    std::vector<std::size_t> positions;
    /// Of `language`.
    SystemList systems;
    std::string language;
};

RatingSource rating_source(const Project& project, const std::string& language, SystemList systems,
                           std::vector<std::size_t> positions);
RatingResults sum_up_ratings(const RatingSource& source);

/// They read `board`, which must outlive them.
std::vector<MetricProbe> metric_probes(const Scoreboard& board);

/// Every table that the ratings fill. Refuses if there are none.
std::vector<ReportTable> required_rating_tables(const RatingSource& source, const Scoreboard& board);

/// The same for all entries, after scoring those that have references. `settings` is a request without texts.
std::vector<ReportTable> report_ratings(const Project& project, const std::string& language,
                                        const ScoreRequest& settings, const Monitor& monitor);

} // namespace verbena
