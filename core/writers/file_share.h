// Handing the edits of a merged entry back to the files that it was merged from.
#pragma once

#include "writers/open_sources.h"

namespace verbena {

/// What the file of `versions[which]` is to say: what it said, with the changes from all that the files said together
/// to `entry`. Something new goes to one file, the first that has its kind, such as a text in its language.
Entry share_of_file(const Entry& entry, std::span<const FileVersion> versions, std::size_t which);

} // namespace verbena
