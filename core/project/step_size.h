// How much an undo or a redo would change, found without reading any of it.
#pragma once

#include "project/item.h"

#include <filesystem>

namespace verbena {

/// The entries and other items that the next step of this kind would write to the project in `folder`.
std::size_t size_of_next(StepKind kind, const std::filesystem::path& folder);

} // namespace verbena
