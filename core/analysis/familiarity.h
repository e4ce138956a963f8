// Seen and unseen, for entries that have no official label.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Gives each of `entries` whose familiarity is unknown the one that follows from the training set of `corpus`: its
/// entries with a text in `language`, or all if none has one. Does nothing if there is no training set.
void work_out_familiarity(std::span<Entry> entries, std::span<const Entry> corpus, std::string_view language);

} // namespace verbena
