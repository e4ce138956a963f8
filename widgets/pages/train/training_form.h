// Sets up a new run and starts it.
#pragma once

#include "actions/recipes/orders.h"
#include "pages/train/recipe/chosen_recipe.h"

#include <QWidget>

namespace verbena {

class CommandView;
class FineSettings;
class LengthChooser;
class ModelChooser;
class StepsView;
class TaskView;
class TrainingData;

class TrainingForm : public QWidget {
    Q_OBJECT

public:
    /// The form's actions become `page`'s, and `steps` shows what starting would do.
    TrainingForm(ChosenRecipe& chosen, StepsView& steps, QWidget& page);

    bool is_busy() const;

Q_SIGNALS:
    void starting();
    void started(const verbena::RunFolder& run);

private:
    TrainingOrder order() const;
    void follow_recipe();
    void follow_model();
    void show_state();
    void start();

    Document* document_;
    ChosenRecipe* chosen_;
    std::optional<std::string> recipes_model_;
    QAction* start_;
    ModelChooser* model_;
    TrainingData* data_;
    LengthChooser* length_;
    FineSettings* settings_;
    CommandView* command_;
    TaskView* task_view_;
};

} // namespace verbena
