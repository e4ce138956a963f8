// Ways of quoting that say nothing about a text's quality.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

/// Typographic apostrophes become `'`.
std::string with_plain_apostrophes(std::string_view text);

/// `"a ""b"", c"` becomes `a "b", c`. A text that is not one quoted CSV field stays as it is.
std::string without_csv_quoting(std::string_view text);

} // namespace verbena
