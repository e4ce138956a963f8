// From the paths, filters and rows that a user names to what searching and replacing work on.
#pragma once

#include "actions/corpora/inputs.h"
#include "browse/replace.h"

namespace verbena {

struct BrowseSource {
    CorpusSource corpus;
    /// Files of systems' outputs, and the language that they need.
    std::vector<fs::path> outputs;
    std::optional<std::string> language;
};

/// The project that `source` names, if it names nothing else.
std::optional<fs::path> project_named_alone(const CorpusSource& source);

/// A project that is named alone brings its systems, and knows which entries were edited. It comes whole, so that its
/// entries keep their numbers: filter it by the subset.
Snapshot load_snapshot(const BrowseSource& source, const Monitor& monitor);

/// Refuses a category, predicate or subset that the corpus lacks, since that is most often a slip.
void check_filters(std::span<const Entry> corpus, const Filters& filters);

/// Refuses a language that no text or output is in.
void check_has_language(const Snapshot& snapshot, std::string_view language);

/// Rows of a preview, numbered from 1.
struct RowChoice {
    /// All, if empty.
    std::set<std::size_t> only;
    std::set<std::size_t> skipped;

    /// Refuses a number that a preview of so many rows lacks.
    void check(std::size_t rows) const;
    bool keeps(std::size_t number) const {
        return (only.empty() || only.contains(number)) && !skipped.contains(number);
    }
};

/// The rows that `choice` keeps and that can be made. Refuses a number that the preview lacks.
std::vector<Replacement> choose_rows(std::span<const Replacement> preview, const RowChoice& choice);

} // namespace verbena
