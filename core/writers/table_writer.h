// A corpus as a table with a row for each text. docs/formats.md lists the columns.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

std::string to_csv(std::span<const Entry> entries);
std::string to_tsv(std::span<const Entry> entries);
/// Refuses what is past Excel's limits.
std::string to_xlsx(std::span<const Entry> entries);

} // namespace verbena
