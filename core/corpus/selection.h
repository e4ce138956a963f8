// Choosing entries of a corpus for a job.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Copies of the entries in `subset`, in order.
Corpus entries_in(std::span<const Entry> entries, Subset subset);

/// Copies of the entries that have a reference in `language`, in order.
Corpus entries_with_texts(std::span<const Entry> entries, std::string_view language);

} // namespace verbena
