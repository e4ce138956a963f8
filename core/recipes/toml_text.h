// Between toml++ and the rest of this module.
#pragma once

#include "recipes/values.h"

#include <toml++/toml.h>

namespace verbena {

/// Nothing for what no key takes, such as a date or a list of numbers.
std::optional<RecipeValue> value_of_node(const toml::node& node);

/// Nothing if `text` is not TOML.
std::optional<toml::table> try_parse_toml(std::string_view text);

/// toml++ counts lines and characters from 1. This gives the byte.
std::size_t offset_in(std::string_view text, toml::source_position position);

} // namespace verbena
