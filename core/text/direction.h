// Which way a text runs.
#pragma once

#include <string_view>

namespace verbena {

/// Whether two words in five, or more, are in a script such as Arabic or Hebrew. Unicode's own rule goes by the first
/// letter, which in a translation is often that of a Latin name.
bool is_right_to_left(std::string_view text);

} // namespace verbena
