#include "pages/train/recipe/chosen_recipe.h"

#include "recipes/write_recipe.h"

namespace verbena {
namespace {

bool is_built_in_recipe(const std::string& name) {
    return std::ranges::count(built_in_recipes(), name, &Recipe::name) > 0;
}

} // namespace

ChosenRecipe::ChosenRecipe(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(document_, &Document::changed, this, &ChosenRecipe::follow_project);
}

void ChosenRecipe::choose(const std::string& name) {
    document_->finish_edits();
    name_ = name;
    if (const std::optional<std::string> language = recipe().language;
        language && std::ranges::count(document_->languages(), *language) > 0) {
        document_->set_language(*language);
    }
    Q_EMIT changed();
}

RecipeText ChosenRecipe::source() const {
    if (is_own() || is_built_in_recipe(name_)) {
        return find_recipe_text(name_, stored());
    }
    return {.text = new_recipe_text("")};
}

Recipe ChosenRecipe::recipe() const {
    return check_recipe(source(), stored()).recipe;
}

void ChosenRecipe::copy(std::span<const RecipeSetting> settings) {
    document_->finish_edits();
    add(name_.empty() ? "my-recipe" : name_ + "-copy", text_of_copy(source(), settings));
}

void ChosenRecipe::set(const RecipeSetting& setting) {
    document_->finish_edits();
    check_setting(setting);
    const std::array settings{setting};
    if (is_own()) {
        document_->apply(put_recipe(name_, with_settings_in_text(source().text, settings)));
    } else {
        copy(settings);
    }
}

void ChosenRecipe::add(const std::string& name, std::string text) {
    std::string free = name;
    for (int number = 2; stored().contains(free) || is_built_in_recipe(free); ++number) {
        free = name + '-' + std::to_string(number);
    }
    if (document_->apply(put_recipe(free, std::move(text)))) {
        name_ = free;
        Q_EMIT changed();
    }
}

void ChosenRecipe::remove() {
    document_->finish_edits();
    document_->apply(remove_recipe(document_->project(), name_));
}

void ChosenRecipe::follow_project(const Difference& difference) {
    if (difference.names_of(ItemKind::recipe).empty()) {
        return;
    }
    if (!is_own() && !is_built_in_recipe(name_)) {
        name_.clear();
    }
    Q_EMIT changed();
}

} // namespace verbena
