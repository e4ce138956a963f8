// A system's outputs in the form that the challenge takes.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "project/system.h"

#include <span>

namespace verbena {

/// Writes a line for each entry of the language's test set, or of the corpus if it has no test set, in that set's
/// order, and returns how many. Refuses if an entry lacks an output, and warns of empty ones.
std::size_t export_submission(const System& system, std::span<const Entry> corpus, const fs::path& file,
                              Overwrite overwrite, const Monitor& monitor);

} // namespace verbena
