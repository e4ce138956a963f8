// The subcommands of `team`.
#pragma once

#include "cli/project_command.h"

namespace verbena {

/// Dealing, opening, sending and merging batches, and how far they have come.
void add_team_batch_commands(CLI::App& parent, Console& console);
/// Conflicts, and edits to accept or reject.
void add_team_decision_commands(CLI::App& parent, Console& console);

} // namespace verbena
