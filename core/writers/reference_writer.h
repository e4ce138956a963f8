// References as the challenges publish them: a line for each entry, blank where it has no more.
#pragma once

#include "corpus/entry.h"
#include "writers/output_file.h"

#include <span>

namespace verbena {

/// For `reference.txt`, gives `reference0.txt` and so on, or with several languages `cy_reference0.txt` and so on.
std::vector<OutputFile> to_reference_files(std::span<const Entry> entries, const fs::path& file);

} // namespace verbena
