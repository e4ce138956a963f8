// A comparison as a file for others: tables for a paper, a chart, or a page that holds everything.
#pragma once

#include "actions/comparing/note_tables.h"
#include "actions/comparing/ranking.h"
#include "actions/comparing/rating_report.h"
#include "analysis/ngram_wins.h"
#include "base/files.h"

namespace verbena {

/// The tables that a report can hold.
enum class ReportPart : std::uint8_t {
    scores,
    contrasts,
    figures,
    ngrams,
    explanation,
    published,
    notes,
    ratings,
    outputs,
    facts
};
template <>
inline constexpr std::array enum_names<ReportPart>{"scores",    "contrasts", "figures", "ngrams",  "explanation",
                                                   "published", "notes",     "ratings", "outputs", "facts"};

struct ReportRequest {
    /// By default, one that names the language.
    std::optional<std::string> title;
    /// Which entries were chosen, in the user's terms, such as `category Airport`. Empty for all.
    std::string selection;
    std::optional<std::size_t> baseline;
    /// What `Grouping::splitting` asks about.
    SplitSettings split{.strategy = SplitStrategy::subject};
    /// By default the scores alone, and for HTML all but the explanation.
    std::optional<std::vector<ReportPart>> parts;
    /// By default none, and for HTML all but the predicates.
    std::optional<std::vector<Grouping>> groupings;
    /// Of the breakdowns and of an SVG chart. By default the ranking's first, and for HTML each.
    std::optional<MetricKind> metric;
    /// Whose n-grams are set against the baseline's. By default the best of the other systems.
    std::optional<std::size_t> ngram_system;
    NgramChoice ngrams{.most = 10};
    NoteListing notes;
    std::optional<RatingSource> ratings;
};

/// The tables that a file in any format but HTML and SVG would hold.
std::vector<ReportTable> report_tables(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor);

/// Refuses an extension that names no format, and a file that cannot be written, before any long work.
void check_report_file(const fs::path& file, Overwrite overwrite);

/// The format goes by the extension: `html`, `tex`, `md`, `csv`, `xlsx`, `json`, `txt`, or `svg` for a chart of the
/// scores or of one breakdown.
void write_report(const Ranking& ranking, const ReportRequest& request, const fs::path& file, Overwrite overwrite,
                  const Monitor& monitor);

} // namespace verbena
