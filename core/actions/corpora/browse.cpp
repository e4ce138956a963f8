#include "actions/corpora/browse.h"

#include "actions/corpora/outputs.h"
#include "actions/corpora/projects.h"
#include "base/usage_error.h"
#include "browse/distributions.h"
#include "text/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

/// `complaint` takes the name, and a few that the corpus has: similar ones, or else the most frequent.
void check_is_among(const std::string& name, std::span<const Bucket> choices, Phrase complaint) {
    constexpr std::size_t most_suggestions = 5;
    if (std::ranges::find(choices, name, &Bucket::label) != choices.end()) {
        return;
    }
    std::vector<std::string> labels;
    std::ranges::transform(choices, std::back_inserter(labels), &Bucket::label);
    Matcher similar({.text = name});
    std::ranges::stable_partition(labels, [&similar](const std::string& label) { return similar.occurs_in(label); });
    labels.resize(std::min(labels.size(), most_suggestions));
    throw Error(complaint, name, fmt::to_string(fmt::join(labels, ", ")));
}

} // namespace

std::optional<fs::path> project_named_alone(const CorpusSource& source) {
    return source.paths.size() == 1 && source.references.empty() ? project_at(source.paths.front()) : std::nullopt;
}

Snapshot load_snapshot(const BrowseSource& source, const Monitor& monitor) {
    if (!source.outputs.empty() && !source.language) {
        throw UsageError(phrase("Name the language of the outputs with --lang."));
    }
    const CorpusSource& corpus = source.corpus;
    const std::optional<fs::path> project = project_named_alone(corpus);
    Snapshot snapshot = project ? snapshot_of(Project::open(*project)) : snapshot_of(load_entries(corpus, monitor));
    for (const fs::path& file : source.outputs) {
        snapshot.systems.push_back(
            std::make_shared<const System>(import_outputs(file, *snapshot.corpus, *source.language)));
    }
    snapshot.facts.systems = snapshot.systems;
    return snapshot;
}

void check_filters(std::span<const Entry> corpus, const Filters& filters) {
    if (filters.subset) {
        check_has_subset(corpus, *filters.subset);
    }
    if (filters.category) {
        check_is_among(*filters.category, count_categories(corpus),
                       phrase("The corpus has no category \"%1\"; it has, for example, %2."));
    }
    if (filters.predicate) {
        check_is_among(*filters.predicate, count_predicates(corpus),
                       phrase("The corpus has no predicate \"%1\"; it has, for example, %2."));
    }
}

void check_has_language(const Snapshot& snapshot, std::string_view language) {
    const auto writes_it = [language](const auto& system) { return is_in_language(system->language, language); };
    if (std::ranges::none_of(snapshot.systems, writes_it)) {
        check_has_texts(*snapshot.corpus, language, Message(phrase("The corpus")));
    }
}

void RowChoice::check(std::size_t rows) const {
    for (const std::set<std::size_t>* numbers : {&only, &skipped}) {
        for (const std::size_t number : *numbers) {
            if (number == 0 || number > rows) {
                throw UsageError(phrase("The preview has no row %1; it has %2."), number, rows);
            }
        }
    }
}

std::vector<Replacement> choose_rows(std::span<const Replacement> preview, const RowChoice& choice) {
    choice.check(preview.size());
    std::vector<Replacement> kept;
    for (std::size_t index = 0; index < preview.size(); ++index) {
        if (choice.keeps(index + 1) && !preview[index].objection) {
            kept.push_back(preview[index]);
        }
    }
    return kept;
}

} // namespace verbena
