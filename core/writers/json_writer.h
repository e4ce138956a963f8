// The official JSON of WebNLG, and JSON Lines. docs/formats.md has both layouts.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

std::string to_webnlg_json(std::span<const Entry> entries);
std::string to_json_lines(std::span<const Entry> entries);

} // namespace verbena
