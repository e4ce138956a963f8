// Signals that standard C++ does not know, or cannot wait for.
#pragma once

#include <stop_token>

namespace verbena {

/// A closed pipe then shows as a failed write, and does not end the program.
void survive_closed_pipes();
/// The same for a limit on the size of files.
void survive_file_size_limit();

/// From now on Ctrl+C and SIGTERM ask `stop` to stop. A later Ctrl+C is a user who will not wait, and ends the
/// program. Call it before any thread starts.
void turn_signals_into(const std::stop_source& stop);

/// If the terminal closes, the program removes `file` as it ends. The name must stay valid; null withdraws it.
void remove_at_hangup(const char* file);

} // namespace verbena
