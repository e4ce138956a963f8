// The chosen recipe as a form and as text, side by side, and what can be done with it as a whole.
#pragma once

#include "pages/train/recipe/chosen_recipe.h"

#include <QWidget>

class QLabel;

namespace verbena {

class RecipeView : public QWidget {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    RecipeView(ChosenRecipe& chosen, QWidget& page);

private:
    void show_state();
    void import_file();
    void export_file();

    ChosenRecipe* chosen_;
    QAction* remove_;
    QLabel* hint_;
};

} // namespace verbena
