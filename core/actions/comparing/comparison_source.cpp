#include "actions/comparing/comparison_source.h"

#include "actions/checking/teachers.h"
#include "actions/comparing/table_wording.h"
#include "actions/corpora/browse.h"
#include "actions/corpora/projects.h"
#include "actions/scoring/coverage.h"
#include "actions/scoring/score_files.h"
#include "analysis/familiarity.h"
#include "base/usage_error.h"
#include "checking/checker_cache.h"
#include "corpus/selection.h"
#include "editing/note_edits.h"
#include "text/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

template <typename Systems, typename NameOf>
std::size_t place_of_system(const Systems& systems, std::string_view name, NameOf name_of_one) {
    std::vector<std::string> names;
    std::ranges::transform(systems, std::back_inserter(names), name_of_one);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Error(phrase("There is no system \"%1\"; choose from %2."), name, fmt::to_string(fmt::join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

template <typename One, typename NameOf>
std::vector<One> chosen_systems(std::vector<One> all, std::span<const std::string> names, NameOf name_of_one) {
    if (names.empty()) {
        return all;
    }
    std::vector<One> chosen;
    for (const std::string& name : names) {
        if (std::ranges::count(chosen, name, name_of_one) == 0) {
            chosen.push_back(all[place_of_system(all, name, name_of_one)]);
        }
    }
    return chosen;
}

Ranking rank_snapshot(Snapshot snapshot, const std::string& language, Query query, const ComparisonSource& source,
                      const Monitor& monitor) {
    check_filters(*snapshot.corpus, query.filters);
    add_checked_systems(snapshot.facts, snapshot.systems, source.learn_from, monitor);
    snapshot.facts.cache = std::make_shared<CheckerCache>();
    if (query.filters.missing_fact) {
        query.filters.missing_fact->language = language;
    }
    const std::vector<std::size_t> found = find_entries(snapshot, query, monitor);
    if (found.empty()) {
        throw Error(phrase("No entry has %1; widen the choice."), describe_selection(source.query, source.noted));
    }
    Comparison comparison = line_up(*snapshot.corpus, snapshot.systems, language);
    const auto has_more = [&](const auto& system) {
        return std::ranges::any_of(found, [&](std::size_t position) {
            return system->outputs.contains((*snapshot.corpus)[position].id) &&
                   !std::ranges::binary_search(comparison.positions, position);
        });
    };
    if (std::ranges::any_of(snapshot.systems, has_more)) {
        monitor.warn(
            Message(phrase("The systems have outputs for different entries, and are compared on those that all "
                           "of them have; choose systems with --systems.")));
    }
    comparison.request = with_settings(std::move(comparison.request), source.settings);
    prepare_coverage(comparison, *snapshot.corpus, snapshot.facts, monitor);
    auto board =
        std::make_shared<const Scoreboard>(make_scoreboard(*snapshot.corpus, std::move(comparison), {}, monitor));
    return {board, board->segments_at(found), source.resampling, {}, monitor};
}

LoadedComparison compare_in_project(const fs::path& folder, const ComparisonSource& source, const Monitor& monitor) {
    const Project project = Project::open(folder);
    const std::string language = language_to_compare(project.systems(), source.language);
    Snapshot snapshot = snapshot_of(project);
    std::erase_if(snapshot.systems, [&language](const auto& system) { return system->language != language; });
    snapshot.systems = chosen_systems(snapshot.systems, source.systems, &System::name);

    const Notebook notebook = read_notebook(project.writings(ItemKind::notes));
    Query query{.filters = source.query.filters};
    query.filters.subset = source.corpus.subset;
    if (NoteFilter noted = source.noted; noted != NoteFilter()) {
        if (noted.category) {
            noted.category = error_category_named(notebook, *noted.category).name;
        }
        query.filters.ids = entries_noted(notebook, noted);
    }
    // As in the window, the search is through the whole project, whichever language and systems are compared.
    if (!source.query.search.text.empty()) {
        const Query search{
            .search = source.query.search, .scope = source.query.scope, .filters = {.ids = query.filters.ids}};
        query.filters.ids.emplace();
        for (const std::size_t position : find_entries(snapshot_of(project), search, monitor)) {
            query.filters.ids->insert(project.corpus()[position].id);
        }
    }
    Ranking ranking = rank_snapshot(snapshot, language, query, source, monitor);
    NoteListing notes = notes_within(ranking, notebook, *snapshot.corpus, project.systems());
    return {.ranking = std::move(ranking),
            .notes = std::move(notes),
            .ratings = rating_source(project, language, snapshot.systems, find_entries(snapshot, query, monitor))};
}

Ranking compare_on_corpus(const ComparisonSource& source, const Monitor& monitor) {
    Snapshot snapshot = load_with_teachers(source.corpus, monitor);
    if (source.corpus.subset) {
        Corpus subset = entries_in(*snapshot.corpus, *source.corpus.subset);
        work_out_familiarity(subset, *snapshot.corpus, *source.language);
        snapshot.corpus = std::make_shared<const Corpus>(std::move(subset));
    }
    snapshot.edited.assign(snapshot.corpus->size(), false);
    check_can_be_scored(*snapshot.corpus, *source.language, source.settings);
    snapshot.systems = chosen_systems(read_systems(source.paths, *snapshot.corpus, *source.language, monitor),
                                      source.systems, &System::name);
    Query query = source.query;
    query.scope.language = source.language;
    return rank_snapshot(std::move(snapshot), *source.language, query, source, monitor);
}

Ranking compare_on_references(const ComparisonSource& source, const Monitor& monitor) {
    if (source.query != Query() || source.corpus.subset) {
        throw UsageError(phrase("Files of references have no entries to choose among; name a corpus instead."));
    }
    ScoreRequest texts = line_up_with_references(source.paths, source.references, *source.language, monitor);
    texts.systems = chosen_systems(std::move(texts.systems), source.systems, &NamedOutputs::name);
    auto board =
        std::make_shared<const Scoreboard>(make_scoreboard(with_settings(std::move(texts), source.settings), monitor));
    return {board, board->scored, source.resampling, {}, monitor};
}

} // namespace

LoadedComparison load_comparison(const ComparisonSource& source, const Monitor& monitor) {
    check_resampling(source.resampling);
    const bool names_references = !source.corpus.paths.empty() || !source.references.empty();
    if (const auto project = source.paths.size() == 1 ? project_at(source.paths.front()) : std::nullopt) {
        if (names_references) {
            throw UsageError(phrase("A project has its own references; leave out --corpus and --refs."));
        }
        return compare_in_project(*project, source, monitor);
    }
    if (source.corpus.paths.empty() == source.references.empty()) {
        throw UsageError(phrase("Name a project, or outputs and their references with either --corpus or --refs."));
    }
    if (!source.language) {
        throw UsageError(phrase("Name the language of the outputs with --lang."));
    }
    if (source.noted != NoteFilter()) {
        throw UsageError(phrase("Only a project has stars and tags; name one in place of the files."));
    }
    return {.ranking = source.references.empty() ? compare_on_corpus(source, monitor)
                                                 : compare_on_references(source, monitor)};
}

std::string language_to_compare(const SystemList& systems, const std::optional<std::string>& wanted) {
    std::set<std::string> languages;
    std::ranges::transform(systems, std::inserter(languages, languages.end()), &System::language);
    if (languages.empty()) {
        throw Error(phrase("The project has no outputs; import or generate some first."));
    }
    if (wanted ? !languages.contains(*wanted) : languages.size() > 1) {
        throw Error(phrase("The project has outputs in %1; name one with --lang."),
                    fmt::to_string(fmt::join(languages, ", ")));
    }
    return wanted.value_or(*languages.begin());
}

std::string describe_selection(const Query& query, const NoteFilter& noted) {
    std::vector<std::string> parts;
    const auto tell = [&parts](Phrase part, const auto& value, const auto& spell) {
        if (value) {
            parts.push_back(worded(part, spell(*value)));
        }
    };
    const auto tell_if = [&parts](bool is_so, const Message& part) {
        if (is_so) {
            parts.push_back(part.text());
        }
    };
    const auto by_name = [](auto value) { return name_of(value); };
    const Filters& filters = query.filters;
    tell(phrase("subset %1"), filters.subset, by_name);
    tell(phrase("category %1"), filters.category, std::identity());
    tell(plural("%1 triples").or_one("%1 triple"), filters.size, std::identity());
    tell(phrase("predicate %1"), filters.predicate, std::identity());
    tell(phrase("a text in %1"), filters.with_language, language_name);
    tell(phrase("no text in %1"), filters.without_language, language_name);
    tell(phrase("a text in the layer %1"), filters.layer, std::identity());
    tell(phrase("state %1"), filters.state, by_name);
    if (const std::optional<MissingFact>& lacking = filters.missing_fact) {
        const Message where(lacking->in_outputs ? phrase("an output") : phrase("a reference"));
        parts.push_back(worded(phrase("a missing fact in %1"), lacking->system.value_or(where.text())));
    }
    tell_if(filters.text_lengths.has_value(), Message(phrase("texts of a chosen length")));
    tell_if(filters.ids.has_value(), Message(phrase("a place in a chosen list")));
    tell_if(!query.search.text.empty(), Message(phrase("a match for “%1”"), query.search.text));
    tell_if(noted.is_starred, Message(phrase("a star")));
    tell_if(noted.has_note, Message(phrase("a note")));
    tell_if(noted.has_span, Message(phrase("a tagged span")));
    tell(phrase("a span tagged %1"), noted.category, std::identity());
    tell(phrase("a tagged span of %1"), noted.system, std::identity());
    return fmt::to_string(fmt::join(parts, ", "));
}

std::size_t system_called(const Scoreboard& board, std::string_view name) {
    return place_of_system(board.systems, name, &SystemScores::name);
}

} // namespace verbena
