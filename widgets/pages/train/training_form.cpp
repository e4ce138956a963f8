#include "pages/train/training_form.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/model_chooser.h"
#include "document/qt_text.h"
#include "pages/train/command_view.h"
#include "pages/train/fine_settings.h"
#include "pages/train/length_chooser.h"
#include "pages/train/recipe/recipe_chooser.h"
#include "pages/train/task_view.h"
#include "pages/train/training_data.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

QList<ModelOffer> training_offers() {
    QList<ModelOffer> offers;
    for (const SuggestedModel& model : suggested_models()) {
        offers.append(
            {.model = to_qt(model.name), .title = to_qt(model.name), .description = to_qt(Message(model.description))});
    }
    return offers;
}

/// The sample is made for the tiny model, which needs no network. The pretrained ones on offer write English.
std::string_view first_choice(const Document& document) {
    if (document.language() != "en" || document.project().position_of(sample_corpus().front().id)) {
        return scratch_model;
    }
    return std::ranges::find_if(suggested_models(), [](const auto& model) { return model.name != scratch_model; })
        ->name;
}

} // namespace

TrainingForm::TrainingForm(ChosenRecipe& chosen, StepsView& steps, QWidget& page)
    : QWidget(&page),
      document_(&chosen.document()),
      chosen_(&chosen),
      start_(add_action(page,
                        {.id = "train.start", .text = tr("Start training"), .icon = "play", .shortcut = Qt::Key_F5})),
      model_(new ModelChooser(document_->runs(), training_offers())),
      data_(new TrainingData(*document_, steps)),
      length_(new LengthChooser),
      settings_(new FineSettings),
      command_(new CommandView(*document_, page,
                               {.id = "train.copy_command", .text = tr("Copy the training command"), .icon = "copy"},
                               "command")),
      task_view_(new TaskView) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scrolling_column({titled_section(tr("Recipe"), new RecipeChooser(chosen)),
                                        titled_section(tr("Model to start from"), model_),
                                        titled_section(tr("Data"), data_), titled_section(tr("Length"), length_),
                                        tucked_away("more_settings", tr("More settings"), settings_),
                                        tucked_away("show_command", tr("The same as a command"), command_)}),
                      1);
    column->addWidget(task_view_);
    column->addWidget(push_button(start_, Emphasis::primary));

    model_->choose(to_qt(first_choice(*document_)));
    connect(chosen_, &ChosenRecipe::changed, this, &TrainingForm::follow_recipe);
    connect(model_, &ModelChooser::changed, this, &TrainingForm::follow_model);
    connect(length_, &LengthChooser::changed, this, &TrainingForm::show_state);
    connect(settings_, &FineSettings::changed, this, &TrainingForm::show_state);
    connect(task_view_, &TaskView::busy_changed, this, &TrainingForm::show_state);
    connect(document_, &Document::language_changed, this, &TrainingForm::show_state);
    connect(document_, &Document::prompt_changed, this, &TrainingForm::show_state);
    connect(start_, &QAction::triggered, this, &TrainingForm::start);
    follow_model();
}

bool TrainingForm::is_busy() const {
    return data_->is_counting() || task_view_->is_busy();
}

TrainingOrder TrainingForm::order() const {
    TrainingOrder order{
        .recipe = chosen_->name(), .language = document_->language(), .hardware = settings_->hardware()};
    if (const std::string model = model_->model(); !model.empty() && model != recipes_model_) {
        order.settings.push_back({.key = "model", .value = model});
    }
    if (order.recipe.empty()) {
        order.settings.push_back({.key = "prompt.name", .value = document_->prompt_name()});
    }
    std::ranges::move(settings_of({.length = length_->length()}), std::back_inserter(order.settings));
    std::ranges::move(settings_->settings(), std::back_inserter(order.settings));
    const std::string stem = order.recipe.empty() ? RunFolder(model_->model()).name() : order.recipe;
    order.out = unused_path(document_->project().runs_folder(), stem + "-" + order.language);
    return order;
}

void TrainingForm::follow_recipe() {
    length_->set_default_title(chosen_->name().empty() ? tr("The model's default") : tr("As the recipe says"));
    // A model that the user swapped in stays for as long as the recipe's does.
    const std::optional<std::string> model = chosen_->recipe().model;
    if (std::exchange(recipes_model_, model) != model) {
        model_->choose(to_qt(model.value_or(std::string(first_choice(*document_)))));
    }
    follow_model();
}

void TrainingForm::follow_model() {
    using enum LengthChooser::Unit;
    length_->suggest(model_->model() == scratch_model || !chosen_->name().empty() ? model_default : minutes);
    show_state();
}

void TrainingForm::show_state() {
    start_->setEnabled(!task_view_->is_busy() && !model_->model().empty());
    const TrainingOrder shown = order();
    command_->show_command(train_command_line(shown, document_->project().folder()));
    data_->show_order(shown);
}

void TrainingForm::start() {
    Q_EMIT starting();
    document_->finish_edits();
    const auto launch = [ordered = order(), load = recipe_data_of(*document_)](const Monitor& monitor) {
        const RecipeData loaded = load();
        return start_recipe(request_for(ordered, loaded.recipes), loaded,
                            {.folder = steps_folder(loaded.project), .hardware = ordered.hardware, .monitor = monitor});
    };
    task_view_->follow(
        document_->tasks().start({}, this, launch, [this](const RunFolder& run) { Q_EMIT started(run); }));
}

} // namespace verbena
