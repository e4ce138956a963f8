// Edits the chosen recipe as text, with highlighting and its mistakes in place.
#pragma once

#include "document/pending_edit.h"
#include "editors/code_editor.h"
#include "pages/train/recipe/chosen_recipe.h"

namespace verbena {

/// Only a project's own recipe can be typed in.
class RecipeEditor : public CodeEditor {
    Q_OBJECT

public:
    explicit RecipeEditor(ChosenRecipe& chosen, QWidget* parent = nullptr);

protected:
    std::vector<Highlight> highlights(const std::string& content) const override;

private:
    void show_recipe();
    void check();

    ChosenRecipe* chosen_;
    PendingEdit pending_;
    /// The recipe whose text this holds.
    std::string name_;
};

} // namespace verbena
