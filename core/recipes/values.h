// The values that a recipe's keys take, and how they are spelled in a file, on a command line and in a form.
#pragma once

#include "recipes/recipe.h"

namespace verbena {

using RecipeValue = std::variant<bool, std::int64_t, double, std::string, std::vector<std::string>, MixWeights>;

/// In the order of `RecipeValue`'s alternatives.
enum class ValueKind : std::uint8_t { flag, whole_number, number, text, list, weights };
/// Such as "a whole number".
Message kind_in_words(ValueKind kind);

/// The value that leaves a setting to Verbena.
inline constexpr std::string_view automatic_value = "auto";
bool is_automatic(const RecipeValue& value);

/// Such as `["q", "v"]`.
std::string to_toml(const RecipeValue& value);

/// As it is typed after `--set KEY=` or into a form, such as `q,v`.
std::string to_typed_text(const RecipeValue& value);

/// Reads either spelling. What cannot be of `kind` comes back as text, for the key to refuse.
RecipeValue parse_value(std::string_view typed, ValueKind kind);

} // namespace verbena
