// The format's version, and the way from older ones to it.
#pragma once

#include "base/files.h"

#include <array>
#include <span>

namespace verbena {

/// The SQL that leads from version 1 to 2, from 2 to 3, and so on.
inline constexpr std::array migrations{
    // Versions 2 to 4 only add kinds of items and fields.
    "",
    "",
    "",
};
inline constexpr std::size_t format_version = 1 + migrations.size();

/// Backs up a project that has not had all of `steps`, and then takes the missing ones, all or none. A read-only
/// project is left as it is if those are all empty.
void migrate(const fs::path& folder, std::span<const char* const> steps);

} // namespace verbena
