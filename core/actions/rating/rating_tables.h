// The results of ratings as tables, for the window, the command line and the report.
#pragma once

#include "base/catalogue.h"
#include "ratings/results.h"
#include "reports/table.h"

#include <functional>

namespace verbena {

enum class RatingView : std::uint8_t { scores, z_scores, preferences, mistakes, raters, agreement, metrics };
template <>
inline constexpr std::array enum_names<RatingView>{"scores", "z-scores",  "preferences", "mistakes",
                                                   "raters", "agreement", "metrics"};
inline constexpr std::array all_rating_views{RatingView::scores,   RatingView::z_scores, RatingView::preferences,
                                             RatingView::mistakes, RatingView::raters,   RatingView::agreement,
                                             RatingView::metrics};

/// An automatic metric, to be held against the ratings.
struct MetricProbe {
    std::string title;
    /// Of one output. Nothing if it was not scored.
    std::function<std::optional<double>(const std::string& system, EntryId entry)> score_of;
};

/// The entries behind a cell, and the system whose texts it is about.
struct CellSource {
    std::set<EntryId> entries;
    std::optional<std::string> system;
};

struct RatingTable {
    ReportTable table;
    /// For each cell of each row.
    std::vector<std::vector<CellSource>> sources;

    void start_row();
    void add_cell(ReportCell cell, CellSource source = {});
};

/// It has no rows if the ratings do not tell.
RatingTable rating_table(RatingView view, const RatingResults& results, std::span<const MetricProbe> metrics,
                         const Catalogue& words = english_catalogue());

/// Those that have rows.
std::vector<ReportTable> rating_tables(const RatingResults& results, std::span<const MetricProbe> metrics);

} // namespace verbena
