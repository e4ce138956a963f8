// Keeping spreadsheets from taking a cell of a CSV or TSV file for a formula.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

/// Puts an apostrophe before a cell that starts with `=`, `+`, `-` or `@`, after any apostrophes and white space.
std::string guard_formula(std::string_view cell);

/// The inverse of `guard_formula`. Any other apostrophe stays.
std::string_view unguard_formula(std::string_view cell);

/// Refuses what a spreadsheet leaves of a text that it took for a formula, such as `#NAME?`.
void refuse_formula_error(std::string_view cell);

} // namespace verbena
