#include "actions/recipes/recipe_edits.h"

#include "recipes/write_recipe.h"

namespace verbena {

std::vector<Recipe> recipes_on_offer(const StoredRecipes& stored) {
    std::vector<Recipe> recipes;
    for (const auto& [name, text] : stored) {
        recipes.push_back(check_recipe({.name = name, .text = text}, stored).recipe);
    }
    std::ranges::copy_if(built_in_recipes(), std::back_inserter(recipes),
                         [&stored](const Recipe& recipe) { return !stored.contains(recipe.name); });
    return recipes;
}

std::string text_of_copy(const RecipeText& source, std::span<const RecipeSetting> settings) {
    return with_settings_in_text(source.is_built_in ? new_recipe_text(source.name) : source.text, settings);
}

ChangeSet put_recipe(const std::string& name, std::string text) {
    return {.title = Message(phrase("Edit the recipe %1"), name),
            .changes = {PutWriting{.kind = ItemKind::recipe, .name = name, .text = std::move(text)}}};
}

ChangeSet remove_recipe(const Project& project, const std::string& name) {
    if (!project.writings(ItemKind::recipe).contains(name)) {
        throw Error(phrase("The project has no recipe of its own named %1."), name);
    }
    return {.title = Message(phrase("Remove the recipe %1"), name),
            .changes = {PutWriting{.kind = ItemKind::recipe, .name = name}}};
}

} // namespace verbena
