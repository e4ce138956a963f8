// The writings of the kind `facts`: each language's edits of the lexicon, and each entry's overridden verdicts.
#pragma once

#include "checking/overrides.h"
#include "facts/lexicon.h"
#include "project/change.h"

namespace verbena {

LexiconEdits read_lexicon_edits(const Writings& writings, std::string_view language);
/// Without any edit, the writing is removed.
PutWriting put_lexicon_edits(std::string_view language, const LexiconEdits& edits);

VerdictOverrides read_overrides(const Writings& writings);
std::vector<VerdictOverride> read_overrides(const Writings& writings, EntryId entry);
/// Without any override, the writing is removed.
PutWriting put_overrides(EntryId entry, std::vector<VerdictOverride> overrides);

/// What a writing that a `Difference` names is about, if it is of that sort.
std::optional<EntryId> entry_overridden_in(const ItemKey& writing);
std::optional<std::string> language_of_lexicon(const ItemKey& writing);

} // namespace verbena
