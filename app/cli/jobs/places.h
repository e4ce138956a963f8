// `jobs places`, and its subcommands for the servers and clusters that jobs can be sent to.
#pragma once

#include "cli/commands.h"

namespace verbena {

void add_places_command(CLI::App& jobs, Console& console);

} // namespace verbena
