// Sets up a new run and starts it.
#pragma once

#include "actions/recipes/orders.h"
#include "pages/train/recipe/chosen_recipe.h"

#include <QWidget>

namespace verbena {

class CommandView;
class EstimateView;
class FineSettings;
class LengthChooser;
class ModelChooser;
class PlaceChooser;
class StepsView;
class TaskView;
class TrainingData;

class TrainingForm : public QWidget {
    Q_OBJECT

public:
    /// The form's actions become `page`'s. `steps` shows what starting would do, and `estimate` what it would take.
    TrainingForm(ChosenRecipe& chosen, StepsView& steps, EstimateView& estimate, QWidget& page);

    bool is_busy() const;

    /// Chooses a recipe of the project's with the run's settings, and overrides none of them.
    void set_up_like(const RunFolder& run);

Q_SIGNALS:
    void estimate_requested();
    void starting();
    void started(const verbena::RunFolder& run);

private:
    TrainingOrder order() const;
    void follow_recipe();
    void follow_model();
    void show_state();
    void name_the_start();
    void start();

    Document* document_;
    ChosenRecipe* chosen_;
    std::optional<std::string> recipes_model_;
    QAction* start_;
    ModelChooser* model_;
    TrainingData* data_;
    LengthChooser* length_;
    PlaceChooser* place_;
    FineSettings* settings_;
    CommandView* command_;
    TaskView* task_view_;
};

} // namespace verbena
