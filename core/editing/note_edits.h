// Edits of a project's notebook, as change sets for `Project::apply`.
#pragma once

#include "notes/notebook.h"
#include "project/project.h"

namespace verbena {

ChangeSet star_entries(const Project& project, std::span<const EntryId> entries, bool is_starred);
/// A blank note removes it.
ChangeSet write_note(const Project& project, EntryId entry, std::string_view note);

struct SpanTag {
    /// In the system's output for the entry. White space at its ends is left out.
    TextRange range;
    /// Is added if the project lacks it. Case does not make a new one.
    std::string category;
    std::string comment;
};

/// Where the system's output has `words`: as whole words if it has them so, or else anywhere. Refuses if it lacks them,
/// or has them several times and `occurrence`, from 1, does not say which.
TextRange find_words_to_tag(const System& system, EntryId entry, std::string_view words,
                            std::optional<std::size_t> occurrence);

/// Tagging a range with the same category again replaces the comment. Refuses a range without any text.
ChangeSet tag_span(const Project& project, EntryId entry, const System& system, const SpanTag& tag);
ChangeSet remove_spans(const Project& project, EntryId entry, std::span<const TaggedSpan> spans);

/// Adds the category, or replaces its description. Refuses a blank name.
ChangeSet put_error_category(const Project& project, const ErrorCategory& category);
/// Its spans follow. A name that is taken merges the two.
ChangeSet rename_error_category(const Project& project, std::string_view category, std::string_view name);
/// Its spans go with it.
ChangeSet remove_error_category(const Project& project, std::string_view category);

/// Refuses a name that the notebook lacks, whatever its case, and lists the choices.
ErrorCategory error_category_named(const Notebook& notebook, std::string_view name);

} // namespace verbena
