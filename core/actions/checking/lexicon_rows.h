// A lexicon as users see it, and the files in which they pass their edits on.
#pragma once

#include "base/files.h"
#include "facts/lexicon.h"

namespace verbena {

struct LexiconRow {
    Saying saying;
    /// The user took it away, so the check does not use it.
    bool is_removed = false;
};

/// The user's own lines first. `search` is looked for in terms and words, whatever their case, accents and underscores.
std::vector<LexiconRow> lexicon_rows(const Lexicon& lexicon, const LexiconEdits& edits, std::string_view search);

/// Such as "references of 12 entries".
Message origin_of(const LexiconRow& row);

/// Set if no triple has the saying's term, which is most often a slip.
std::optional<Message> unknown_term_notice(std::span<const Entry> corpus, const Saying& saying);

LexiconEdits read_lexicon_file(const fs::path& file);
void write_lexicon_file(const LexiconEdits& edits, const fs::path& file, Overwrite overwrite);

} // namespace verbena
