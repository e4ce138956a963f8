// Train, dev and test, recognised in the names of files and folders.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

namespace verbena {

/// The subset that the file's name has as a word, or else the name of its folder. Folders such as `3triples` are
/// looked through, and so are those below `chosen_folder`, the one that the user asked to read. No other counts.
Subset subset_of_file(const fs::path& file, const fs::path& chosen_folder = {});

/// Nothing if `name` has no word for a subset, and `unassigned` if it has several, as `train+dev` does.
std::optional<Subset> subset_named_by(const fs::path& name);

/// Such as `3triples`. Together, the files of neighbouring ones are one set of entries.
bool is_size_folder(const fs::path& folder);

} // namespace verbena
