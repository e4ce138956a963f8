// What a format cannot hold: refused where the file would not read back, and warned of where it is only left out.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

// Errors name the entry by its number in `entries`.
void check_fit_for_xml(std::span<const Entry> entries, const Monitor& monitor);
void check_fit_for_json(std::span<const Entry> entries, const Monitor& monitor);
void check_fit_for_table(std::span<const Entry> entries, const Monitor& monitor);
void check_fit_for_references(std::span<const Entry> entries, const Monitor& monitor);

} // namespace verbena
