// Writes recipes as text, and changes a text without disturbing the rest of it.
#pragma once

#include "recipes/overrides.h"

namespace verbena {

/// A recipe that needs no other: it holds every setting that is not Verbena's default.
std::string to_recipe_text(const Recipe& recipe);

/// The start of a user's own recipe. `base` may be empty.
std::string new_recipe_text(std::string_view base);

/// `text` with those values for their keys. Its comments, order and layout stay. Refuses a text that is not TOML.
std::string with_settings_in_text(std::string text, std::span<const RecipeSetting> settings);

} // namespace verbena
