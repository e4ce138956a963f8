// Finds and reads recipes: those that are built in, a project's, and files.
#pragma once

#include "base/files.h"
#include "base/message.h"
#include "recipes/recipe.h"

namespace verbena {

inline constexpr std::int64_t recipe_format = 1;

/// The texts of a project's recipes, by name.
using StoredRecipes = std::map<std::string, std::string>;

struct RecipeText {
    std::string name;
    std::string text;
    /// Set for a file. The files that it names are looked for beside it.
    std::optional<fs::path> file;
    bool is_built_in = false;
};

/// A mistake, at a range of the text's bytes.
struct RecipeProblem {
    std::size_t offset = 0;
    std::size_t length = 0;
    Message message;
};

struct CheckedRecipe {
    /// Without the settings that have a problem.
    Recipe recipe;
    /// In the order of their places.
    std::vector<RecipeProblem> problems;
};

CheckedRecipe check_recipe(const RecipeText& source, const StoredRecipes& stored = {});

/// Throws the first problem, with its line and column.
Recipe read_recipe(const RecipeText& source, const StoredRecipes& stored = {});

/// One of `stored`, a built-in recipe by its name or title, or a file, in that order.
RecipeText find_recipe_text(const std::string& name_or_file, const StoredRecipes& stored = {});
Recipe find_recipe(const std::string& name_or_file, const StoredRecipes& stored = {});

/// The quick ones first, then the papers' in the papers' order.
const std::vector<Recipe>& built_in_recipes();

} // namespace verbena
