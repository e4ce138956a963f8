// Joining the texts that two files have for one entry.
#pragma once

#include "corpus/entry.h"

namespace verbena {

/// The same words in the same language and layer.
bool is_same_text(const Text& one, const Text& other);

/// Gives `entry` the texts of `same` that it lacks. Each still points at its source and at what it corrects, whatever
/// `lid`s those have in `entry`. Repeats within `same` are kept, as they would be if its file were read alone.
void merge_texts(Entry& entry, const Entry& same);

} // namespace verbena
