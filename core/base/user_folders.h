// Where Verbena keeps what belongs to the user and to no project.
#pragma once

#include <filesystem>

namespace verbena {

/// Verbena's folder below `XDG_CONFIG_HOME`.
std::filesystem::path config_folder();

/// Verbena's folder below `XDG_STATE_HOME`.
std::filesystem::path state_folder();

} // namespace verbena
