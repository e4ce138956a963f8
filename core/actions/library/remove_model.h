// Frees the room that a cached model or a run takes. It cannot be undone, so callers ask first.
#pragma once

#include "actions/library/library.h"

namespace verbena {

/// What the user should know before agreeing. Throws if the model cannot be removed: a folder that is neither a run
/// nor in the cache, a run that is active, or one that a run beside it depends on.
Message describe_removal(const LibraryModel& model);

void remove_model(const LibraryModel& model);

} // namespace verbena
