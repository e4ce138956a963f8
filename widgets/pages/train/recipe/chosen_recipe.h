// The recipe that the Train page works with, and its edits. A built-in recipe is copied at its first edit.
#pragma once

#include "actions/recipes/recipe_edits.h"
#include "document/document.h"

namespace verbena {

class ChosenRecipe : public QObject {
    Q_OBJECT

public:
    ChosenRecipe(Document& document, QObject* parent);

    Document& document() const { return *document_; }
    const StoredRecipes& stored() const { return document_->project().writings(ItemKind::recipe); }

    /// Empty for plain training, which needs no recipe.
    const std::string& name() const { return name_; }
    /// Also turns to the recipe's language, if it has one and the corpus does too.
    void choose(const std::string& name);
    bool is_own() const { return stored().contains(name_); }

    RecipeText source() const;
    /// As far as it is right.
    Recipe recipe() const;

    /// Chooses a new recipe of the project's that is this one with `settings`.
    void copy(std::span<const RecipeSetting> settings = {});
    /// Throws if the setting is wrong.
    void set(const RecipeSetting& setting);
    /// Stores `text` under the first name from `name` on that is free, and chooses it.
    void add(const std::string& name, std::string text);
    void remove();

Q_SIGNALS:
    /// Another recipe was chosen, or any of the project's was edited.
    void changed();

private:
    void follow_project(const Difference& difference);

    Document* document_;
    std::string name_;
};

} // namespace verbena
