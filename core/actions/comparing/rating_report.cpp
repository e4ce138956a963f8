#include "actions/comparing/rating_report.h"

#include "actions/comparing/table_wording.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score_files.h"
#include "ratings/rating_records.h"
#include "text/language_title.h"

#include <numeric>

namespace verbena {

RatingSource rating_source(const Project& project, const std::string& language, SystemList systems,
                           std::vector<std::size_t> positions) {
    std::erase_if(systems, [&language](const auto& system) { return system->language != language; });
    return {.records = project.writings(ItemKind::ratings),
            .corpus = project.snapshot(),
            .positions = std::move(positions),
            .systems = std::move(systems),
            .language = language};
}

RatingResults sum_up_ratings(const RatingSource& source) {
    return sum_up_ratings(read_ratings(source.records, source.language), *source.corpus, source.positions,
                          source.systems);
}

std::vector<MetricProbe> metric_probes(const Scoreboard& board) {
    std::vector<MetricProbe> probes;
    for (const MetricKind metric : board.metrics()) {
        probes.push_back(
            {.title = short_title_of(metric), .score_of = [&board, metric](const std::string& system, EntryId entry) {
                 return board.score_of(entry, system, metric);
             }});
    }
    return probes;
}

std::vector<ReportTable> required_rating_tables(const RatingSource& source, const Scoreboard& board) {
    const RatingResults results = sum_up_ratings(source);
    if (results.empty()) {
        throw Error(phrase("These outputs in %1 have no ratings; rate some, or import ratings."),
                    language_title(source.language));
    }
    return rating_tables(results, metric_probes(board));
}

std::vector<ReportTable> report_ratings(const Project& project, const std::string& language,
                                        const ScoreRequest& settings, const Monitor& monitor) {
    std::vector<std::size_t> all(project.corpus().size());
    std::iota(all.begin(), all.end(), 0);
    const RatingSource source = rating_source(project, language, project.systems(), std::move(all));
    Comparison comparison = line_up(project.corpus(), source.systems, language);
    comparison.request = with_settings(std::move(comparison.request), settings);
    comparison.request.wants_side_scores = false;
    prepare_coverage(comparison, project.corpus(), checker_source_of(project), monitor);
    return required_rating_tables(source, make_scoreboard(project.corpus(), std::move(comparison), {}, monitor));
}

} // namespace verbena
