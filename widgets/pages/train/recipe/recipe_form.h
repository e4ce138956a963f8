// Every key of the chosen recipe as a form. An edit changes only that value in the recipe's text.
#pragma once

#include "pages/train/recipe/chosen_recipe.h"

#include <QWidget>

class QLabel;

namespace verbena {

class SettingField;

class RecipeForm : public QWidget {
    Q_OBJECT

public:
    explicit RecipeForm(ChosenRecipe& chosen, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_fields();
    void show_recipe();
    void store(const SettingField& field);

    ChosenRecipe* chosen_;
    QLabel* problem_;
    /// Made when the form is first shown.
    std::vector<SettingField*> fields_;
};

} // namespace verbena
