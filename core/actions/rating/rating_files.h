// Ratings from files and to them. docs/rating.md describes the formats.
#pragma once

#include "project/project.h"

#include <span>

namespace verbena {

/// Reads the 2020 challenge's JSON files and plain tables, also from folders and archives, as one undo step. A rating
/// replaces the same rater's of the same text. `language` is needed only where nothing else tells it.
ChangeSet import_ratings(const Project& project, std::span<const fs::path> paths,
                         const std::optional<std::string>& language, const Monitor& monitor);

/// A table that `import_ratings` reads, with a row for each rating and each system that it counts for. Gives the number
/// of rows.
std::size_t export_ratings(const Project& project, const std::optional<std::string>& language, const fs::path& file,
                           Overwrite overwrite, const Monitor& monitor);

} // namespace verbena
