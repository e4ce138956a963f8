// From the files or the project that a user names, and a choice of entries, to a ranking.
#pragma once

#include "actions/comparing/note_tables.h"
#include "actions/comparing/ranking.h"
#include "actions/comparing/rating_report.h"
#include "actions/corpora/inputs.h"
#include "browse/query.h"

namespace verbena {

struct ComparisonSource {
    /// Files of outputs or folders of them, or else one project.
    std::vector<fs::path> paths;
    /// For files, one of these two has the references. The corpus's subset also applies to a project.
    CorpusSource corpus;
    std::vector<fs::path> references;
    /// More for coverage's lexicon to learn from.
    std::vector<fs::path> learn_from;
    /// A project whose systems are all in one language needs none.
    std::optional<std::string> language;
    /// By name, in this order. All, if empty.
    std::vector<std::string> systems;

    Query query;
    /// Only for a project.
    NoteFilter noted;

    /// How to score: a request without texts.
    ScoreRequest settings;
    Resampling resampling;
};

struct LoadedComparison {
    Ranking ranking;
    NoteListing notes;
    /// Only a project has any.
    std::optional<RatingSource> ratings;
};

LoadedComparison load_comparison(const ComparisonSource& source, const Monitor& monitor);

/// `wanted`, or else the only language of the systems. Refuses if it is none of theirs, or there are several.
std::string language_to_compare(const SystemList& systems, const std::optional<std::string>& wanted);

/// For `ReportRequest::selection`, such as `category Airport, 3 triples`. Empty if nothing narrows the entries.
std::string describe_selection(const Query& query, const NoteFilter& noted = {});

/// Refuses a name that the board lacks, and lists the choices.
std::size_t system_called(const Scoreboard& board, std::string_view name);

} // namespace verbena
