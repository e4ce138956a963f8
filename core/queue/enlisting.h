// Puts a job on the board and gives it a keeper.
#pragma once

#include "platform/processes.h"
#include "queue/board.h"

namespace verbena {

/// What runs a keeper, before the run's folder.
Invocation keeper_command();

/// Throws `RuntimeMissing` if the job needs this machine's runtime, and there is none.
void require_runtime_for(const BoardEntry& entry);

/// The entry for a training. Refuses a place that does not exist.
BoardEntry entry_for(const Placement& placement);

/// Puts the run last in the queue. The caller holds the lock on its log, and starts the keeper.
void enlist(const RunFolder& run, BoardEntry entry);

/// The same for a folder that exists and has no keeper, which it gets here.
void enlist_again(const RunFolder& run, BoardEntry entry);

/// Starts a worker for a folder that exists and has none, at once and without the board.
void restart_unlisted(const RunFolder& run);

/// Starts a keeper for a run that is on the board, if it has none and can simply carry on.
void revive(const RunFolder& run);

} // namespace verbena
