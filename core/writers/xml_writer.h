// WebNLG XML that keeps all that the entries' own files had. The entries have passed `check_fit_for_xml`.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"
#include "writers/output_file.h"

#include <span>

namespace verbena {

/// `file` is where it will be written. An entry that was merged keeps the markup of the file that has most on it.
std::string to_webnlg_xml(std::span<const Entry> entries, const fs::path& file, const Monitor& monitor);

/// The files that the entries came from, with their edits, below `folder`.
std::vector<OutputFile> to_xml_folder(std::span<const Entry> entries, const fs::path& folder, const Monitor& monitor);

} // namespace verbena
