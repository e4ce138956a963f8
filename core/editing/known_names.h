// The names that a corpus already uses, for an editor to complete.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Subjects and objects are both entities.
enum class NameKind : std::uint8_t { entity, predicate };

/// The commonest first. They point into `entries`.
std::vector<std::string_view> known_names(std::span<const Entry> entries, NameKind kind);

} // namespace verbena
