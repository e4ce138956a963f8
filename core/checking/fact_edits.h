// What users tell the fact check, as change sets for `Project::apply`.
#pragma once

#include "facts/fact_check.h"
#include "facts/lexicon.h"
#include "project/project.h"

namespace verbena {

/// Puts `verdict` in the place of the check's, for that triple of the entry in that text. Without a verdict, the
/// check's holds again.
ChangeSet override_verdict(const Project& project, EntryId entry, const Triple& triple, std::string_view text,
                           std::optional<Verdict> verdict);

/// Adds and removes ways to say terms in `language`. Refuses a blank term or blank words.
ChangeSet edit_lexicon(const Project& project, std::string_view language, const LexiconEdits& edits);
/// Leaves the lexicon as it was learnt.
ChangeSet reset_lexicon(std::string_view language);

} // namespace verbena
