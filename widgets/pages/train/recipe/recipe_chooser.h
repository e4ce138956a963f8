// Picks a recipe, or plain training, and says what it does.
#pragma once

#include "pages/train/recipe/chosen_recipe.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace verbena {

class RecipeChooser : public QWidget {
    Q_OBJECT

public:
    explicit RecipeChooser(ChosenRecipe& chosen, QWidget* parent = nullptr);

private:
    void list_recipes();

    ChosenRecipe* chosen_;
    QComboBox* list_;
    QLabel* description_;
};

} // namespace verbena
