// Find and replace across a corpus: a preview of each change, and one change set from those that are kept.
#pragma once

#include "browse/filters.h"
#include "browse/matcher.h"
#include "browse/places.h"
#include "project/change.h"

namespace verbena {

struct ReplaceRequest {
    /// One phrase, spaces and all, or a regular expression.
    std::string find;
    /// Literal, unless `regex` is set: then `$1` is the first group, and `$$` a dollar sign.
    std::string replacement;
    /// As in `Pattern`, but exact by default.
    bool exact = true;
    bool whole_words = false;
    bool regex = false;
    /// Labels and systems' outputs are never changed.
    Scope scope{.texts = true};
    Filters filters;
};

/// A row of the preview: all the matches in one text, or in one part of a triple or link.
struct Replacement {
    EntryId entry{};
    std::size_t position = 0;
    Place place;
    /// Of a text.
    std::string language;
    std::string before;
    ReplacedText after;
    /// Why this change cannot be made, if it cannot. Show such a row without a tick box.
    std::optional<Message> objection;
};

/// In the corpus's order. Changes nothing, and may run in the background. Throws for an empty or bad pattern.
std::vector<Replacement> preview_replacements(const Snapshot& snapshot, const ReplaceRequest& request,
                                              const Monitor& monitor = {});

/// The one undo step that makes the `kept` rows, except those with an objection. `corpus` is the corpus as it is now:
/// this refuses if a row's text has changed since the preview. Changed triples make an entry's texts stale, apart from
/// those that change with them.
ChangeSet replacement_changes(std::span<const Entry> corpus, std::span<const Replacement> kept);

} // namespace verbena
