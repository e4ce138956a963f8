// Choosing entries of a corpus for a job.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Copies of the entries in `subset`, in order.
Corpus entries_in(std::span<const Entry> entries, Subset subset);

/// Copies of the entries that have a reference in `language`, in file order.
Corpus entries_with_texts(std::span<const Entry> entries, std::string_view language);

/// Puts entries in the order of the lines of an output in `language`: their `file_order`, if all have one.
void sort_into_file_order(std::span<const Entry*> entries, std::string_view language);

} // namespace verbena
