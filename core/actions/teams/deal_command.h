// The command that deals what the window is about to.
#pragma once

#include "actions/teams/team_work.h"

namespace verbena {

/// Quoted for a POSIX shell. It writes into the folder `batches`.
std::string deal_command_line(const Project& project, const DealRequest& request, BatchFormat format);

} // namespace verbena
