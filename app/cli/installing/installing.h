// The commands that are about Verbena itself: its runtime, classroom packs, and what packages are made from.
#pragma once

#include "cli/commands.h"

namespace verbena {

void add_runtime_command(CLI::App& program, Console& console);
void add_classroom_command(CLI::App& program, Console& console);
/// It describes the commands that `program` has when it runs.
void add_package_command(CLI::App& program, Console& console);

/// If there is a user at the terminal who agrees, fetches the runtime and starts the whole command again.
void offer_runtime_and_retry(Console& console);

} // namespace verbena
