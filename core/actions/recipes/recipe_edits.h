// A project's own recipes, and their edits as change sets.
#pragma once

#include "project/project.h"
#include "recipes/overrides.h"
#include "recipes/read_recipe.h"

namespace verbena {

/// The project's, each as far as it is right, and then the built-in ones whose names they have not taken.
std::vector<Recipe> recipes_on_offer(const StoredRecipes& stored);

/// The user's own version of `source`. That of a built-in recipe only names it as its base.
std::string text_of_copy(const RecipeText& source, std::span<const RecipeSetting> settings);

ChangeSet put_recipe(const std::string& name, std::string text);

/// Refuses a name that is not one of the project's recipes.
ChangeSet remove_recipe(const Project& project, const std::string& name);

} // namespace verbena
