// What an annotator can do to texts, as change sets for `Project::apply`.
#pragma once

#include "project/project.h"
#include "review/review.h"

namespace verbena {

/// What is not set stays as it is. The words come first, so a verdict and dismissals are about the new ones:
/// `{.text = key, .words = typed, .verdict = ReviewVerdict::approved, .seconds = 12.5}`.
struct TextEdit {
    TextKey text;
    /// See `correct_text`. New words end an approval and all dismissals.
    std::optional<std::string> words;
    /// Any but `rejected` takes back a rejection, the filter's too. `approved` also confirms a stale text.
    std::optional<ReviewVerdict> verdict;
    /// Replaces the author's own comment. A blank one removes it.
    std::optional<std::string> comment;
    /// Checks to silence until the words change, and checks to hear again.
    std::vector<std::string> dismissed;
    std::vector<std::string> restored;
    /// The place in the entry of the English text that it translates.
    std::optional<std::size_t> source;
    /// Added to the author's time.
    double seconds = 0;
};

/// One undo step, by `annotator_of(project)`, with a title that says what it does; a caller may give another.
/// A text that the project no longer has is passed over.
ChangeSet review_texts(const Project& project, std::span<const TextEdit> edits);
ChangeSet review_text(const Project& project, const TextEdit& edit);

/// The same on a copy of the text's entry and of its review. Says whether the entry has the text.
bool apply_text_edit(Entry& entry, Review& review, const TextEdit& edit, const std::string& author);

/// The name that reviews and ratings are recorded under: the one given in this project, or else the login name.
std::string annotator_of(const Project& project);
/// Refuses a blank name, and one with a line break.
std::string clean_annotator(std::string_view name);
PutWriting put_annotator(std::string_view name);

} // namespace verbena
