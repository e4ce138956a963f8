// WebNLG's XML, as in release 3.0 and the 2023 challenge.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

#include <iosfwd>
#include <span>

namespace verbena {

/// Reads the bytes of a file. `file` is named in errors, with the line, and tells the entries' subset.
Corpus parse_webnlg_xml(std::string_view bytes, const fs::path& file);

void write_webnlg_xml(std::ostream& stream, std::span<const Entry> entries);

} // namespace verbena
