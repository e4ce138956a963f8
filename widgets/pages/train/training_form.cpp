#include "pages/train/training_form.h"

#include "actions/corpora/projects.h"
#include "actions/inspecting/run_settings.h"
#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/model_chooser.h"
#include "document/qt_text.h"
#include "pages/train/estimate_line.h"
#include "pages/train/fine_settings.h"
#include "pages/train/parts/command_view.h"
#include "pages/train/parts/length_chooser.h"
#include "pages/train/parts/task_view.h"
#include "pages/train/recipe/recipe_chooser.h"
#include "pages/train/training_choices.h"
#include "pages/train/training_data.h"
#include "queueing/place_chooser.h"
#include "recipes/write_recipe.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

/// The sample is made for the tiny model, which needs no network. The pretrained ones on offer write English.
std::string_view first_choice(const Document& document) {
    static const EntryId first_of_sample = sample_corpus().front().id;
    if (document.language() != "en" || document.project().position_of(first_of_sample)) {
        return scratch_model;
    }
    return std::ranges::find_if(suggested_models(), [](const auto& model) { return model.name != scratch_model; })
        ->name;
}

} // namespace

TrainingForm::TrainingForm(ChosenRecipe& chosen, StepsView& steps, EstimateView& estimate, QWidget& page)
    : QWidget(&page),
      document_(&chosen.document()),
      chosen_(&chosen),
      start_(add_action(page,
                        {.id = "train.start", .text = tr("Start training"), .icon = "play", .shortcut = Qt::Key_F5})),
      model_(new ModelChooser(document_->runs(), training_offers())),
      data_(new TrainingData(*document_, steps)),
      length_(new LengthChooser),
      place_(new PlaceChooser(document_->tasks())),
      settings_(new FineSettings),
      command_(new CommandView(*document_, page,
                               {.id = "train.copy_command", .text = tr("Copy the training command"), .icon = "copy"},
                               "command")),
      task_view_(new TaskView) {
    QAction* show_estimate =
        add_action(page, {.id = "train.show_estimate", .text = tr("Show the estimate and warnings"), .icon = "info"});
    auto* summary = new EstimateLine(show_estimate);
    auto* where = new QWidget;
    auto* row = new QHBoxLayout(where);
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(plain_label(tr("Where"), TextRole::section));
    row->addWidget(place_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scrolling_column({titled_section(tr("Recipe"), new RecipeChooser(chosen)),
                                        titled_section(tr("Model to start from"), model_),
                                        titled_section(tr("Data"), data_), titled_section(tr("Length"), length_), where,
                                        tucked_away("more_settings", tr("More settings"), settings_),
                                        tucked_away("show_command", tr("The same as a command"), command_)}),
                      1);
    column->addWidget(summary);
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
    connect(place_, &PlaceChooser::place_changed, this, &TrainingForm::show_state);
    connect(&document_->runs(), &Runs::list_changed, this, &TrainingForm::show_state);
    connect(&document_->runs(), &Runs::status_changed, this, &TrainingForm::name_the_start);
    connect(data_, &TrainingData::outlook_changed, summary, &EstimateLine::show_outlook);
    connect(data_, &TrainingData::outlook_changed, &estimate, &EstimateView::show_outlook);
    connect(&estimate, &EstimateView::model_wanted, data_, &TrainingData::fetch_and_estimate);
    connect(&estimate, &EstimateView::remedy_taken, settings_, &FineSettings::tick);
    connect(show_estimate, &QAction::triggered, this, &TrainingForm::estimate_requested);
    connect(start_, &QAction::triggered, this, &TrainingForm::start);
    follow_model();
}

bool TrainingForm::is_busy() const {
    return data_->is_counting() || task_view_->is_busy();
}

void TrainingForm::set_up_like(const RunFolder& run) {
    try {
        const Recipe recipe = recipe_like(run);
        const std::string text = to_recipe_text(recipe);
        const auto known = std::ranges::find(chosen_->stored(), text, &StoredRecipes::value_type::second);
        std::string name = known != chosen_->stored().end() ? known->first : "";
        if (name.empty()) {
            chosen_->add("like-" + run.name(), text);
            name = chosen_->name();
        }
        chosen_->choose(name);
        model_->choose(to_qt(recipe.model.value_or("")));
        length_->reset();
        settings_->reset();
        Q_EMIT document_->announced(tr("The new run has the settings of %1.").arg(to_qt(run.name())), Severity::news);
    } catch (const std::exception& exception) {
        document_->announce_error(to_qt(message_of(exception)));
    }
}

TrainingOrder TrainingForm::order() const {
    TrainingOrder order = basic_order(*chosen_, model_->model(), length_->length());
    order.hardware = settings_->hardware();
    order.hardware.placement.place = place_->place();
    std::ranges::move(settings_->settings(), std::back_inserter(order.settings));
    const std::string stem = order.recipe.empty() ? RunFolder(model_->model()).name() : order.recipe;
    order.out = unused_path(document_->project().runs_folder(), stem + "-" + order.language);
    return order;
}

void TrainingForm::follow_recipe() {
    length_->set_default_title(chosen_->name().empty() ? tr("The model's default") : tr("As the recipe says"));
    // A model that the user swapped in stays for as long as the recipe's does.
    const Recipe recipe = chosen_->recipe();
    if (std::exchange(recipes_model_, recipe.model) != recipe.model) {
        model_->choose(to_qt(recipe.model.value_or(std::string(first_choice(*document_)))));
    }
    settings_->follow(recipe);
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
    name_the_start();
}

void TrainingForm::name_the_start() {
    const auto is_in_the_way = [place = place_->place()](const RunFollower& run) {
        return is_active(run.status().state) && run.status().state != RunState::paused && run.status().place == place;
    };
    start_->setText(std::ranges::any_of(document_->runs().all(), is_in_the_way) ? tr("Add to the queue")
                                                                                : tr("Start training"));
}

void TrainingForm::start() {
    Q_EMIT starting();
    document_->finish_edits();
    const auto launch = [ordered = order(), load = recipe_data_of(*document_)](const Monitor& monitor) {
        const RecipeData loaded = load();
        RecipeRequest request = request_for(ordered, loaded.recipes);
        request.command = train_command_line(ordered, loaded.project.value());
        return start_recipe(request, loaded, context_for(ordered, loaded, monitor));
    };
    task_view_->follow(
        document_->tasks().start({}, this, launch, [this](const RunFolder& run) { Q_EMIT started(run); }));
}

} // namespace verbena
