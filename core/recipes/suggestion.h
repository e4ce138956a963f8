// What a user may have meant by a name that does not exist.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace verbena {

/// The name that takes the fewest slips to type as `typed`, if it is a few. What comes before a dot may be wrong too.
std::optional<std::string> likely_meant(std::string_view typed, std::span<const std::string> names);

} // namespace verbena
