// Settings laid over a recipe: those of a recipe that is based on it, of flags, or of a form.
#pragma once

#include "base/usage_error.h"
#include "recipes/keys.h"

namespace verbena {

struct RecipeSetting {
    std::string key;
    RecipeValue value;

    bool operator==(const RecipeSetting&) const = default;
};

using RecipeSettings = std::vector<RecipeSetting>;

/// Refuses an unknown name, and suggests the likely one.
const RecipeKey& recipe_key(std::string_view name);

/// Reads `KEY=VALUE`, as it follows `--set`.
RecipeSetting parse_setting(std::string_view assignment);

/// Throws a `UsageError` if the key is unknown, or the value is of the wrong kind or out of range.
void check_setting(const RecipeSetting& setting);

/// Checks each. Any of the three lengths replaces all of the recipe's. A key of LoRA or the filter turns that on,
/// unless its `enabled` is among the settings and false.
Recipe with_settings(Recipe recipe, std::span<const RecipeSetting> settings);

/// The settings that make `recipe` from nothing.
RecipeSettings settings_of(const Recipe& recipe);

} // namespace verbena
