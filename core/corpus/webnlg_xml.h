// WebNLG's XML, as in release 3.0 and the 2023 challenge.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

namespace verbena {

/// Reads the UTF-8 text of a file. `file` is named in errors, with the line. Entries that do not state their subset
/// are in `subset`, or else in the one that the file's name tells. Each has an origin, which awaits
/// `attach_source`.
Corpus parse_webnlg_xml(std::string_view bytes, const fs::path& file, std::optional<Subset> subset = std::nullopt);

} // namespace verbena
