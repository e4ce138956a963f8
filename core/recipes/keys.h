// The keys of a recipe. Files, flags, the form and the help all go by this one table.
#pragma once

#include "base/message.h"
#include "recipes/values.h"

#include <functional>
#include <span>

namespace verbena {

/// What a key takes, and where it lies in a recipe.
struct RecipeField {
    ValueKind kind = ValueKind::text;
    bool can_be_automatic = false;
    /// If there are any, a text or each item of a list is one of them.
    std::vector<std::string> choices;
    std::function<RecipeValue(Recipe)> get;
    /// The value has been checked against the rest of this struct.
    std::function<void(Recipe&, const RecipeValue&)> set;
};

struct RecipeKey {
    /// Such as `train.batch`.
    std::string_view name;
    /// The flag that is short for `--set`, if there is one.
    std::string_view flag;
    Phrase title;
    Phrase help;
    RecipeField field;

    /// What comes before the dot, and after it.
    std::string_view section() const {
        return name.substr(0, name.find('.') == std::string_view::npos ? 0 : name.find('.'));
    }
    std::string_view last_name() const { return name.substr(name.find('.') + 1); }
};

std::span<const RecipeKey> recipe_keys();

/// Null for an unknown name.
const RecipeKey* find_recipe_key(std::string_view name);

} // namespace verbena
