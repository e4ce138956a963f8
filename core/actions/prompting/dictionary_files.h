// Dictionaries as users keep them: a flat JSON object, or a table of terms and translations.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "prompts/dictionary.h"

#include <span>

namespace verbena {

/// Combines JSON, CSV, TSV and XLSX files. Where two rows translate a term differently the later wins, and a warning
/// names both. `language` picks the column of a table that has several.
Dictionary read_dictionaries(std::span<const fs::path> files, std::string_view language, const Monitor& monitor);

/// The same for the first two columns of cells that were copied from a spreadsheet.
Dictionary read_pasted_dictionary(std::string_view cells, std::string_view language, const Monitor& monitor);

} // namespace verbena
