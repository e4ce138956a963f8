#include "pages/train/trial_view.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/model_chooser.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/parts/command_view.h"
#include "pages/train/parts/errand_view.h"
#include "pages/train/parts/length_chooser.h"
#include "pages/train/recipe/chosen_recipe.h"
#include "pages/train/recipe/recipe_chooser.h"
#include "pages/train/training_choices.h"
#include "pages/train/trial_results_view.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRegularExpression>
#include <QSpinBox>

namespace verbena {
namespace {

QString plan_text(const TrialPlan& plan) {
    QStringList sentences{TrialView::tr("%1 of %2 training texts are corrected. %3 trainings will be judged on %4.")
                              .arg(count_text(plan.corrected_samples), count_text(plan.samples),
                                   count_text(2 * plan.grid.seeds.size()), entries_text(plan.data.test.size()))};
    for (const Message& notice : plan.notices) {
        sentences.append(to_qt(notice));
    }
    return sentences.join(u' ');
}

} // namespace

TrialView::TrialView(Document& document, QWidget& page)
    : BackgroundView(document.tasks()),
      document_(&document),
      chosen_(new ChosenRecipe(document, this)),
      start_(add_action(page, {.id = "train.run_trial", .text = tr("Test the corrections"), .icon = "play"})),
      model_(new ModelChooser(document.runs(), training_offers())),
      length_(new LengthChooser),
      seeds_(named(new QSpinBox, "trial_seeds", tr("Seeds"))),
      drops_overlap_(named(new QCheckBox(tr("Leave overlapping entries out")), "trial_drops_overlap",
                           tr("Leave overlapping entries out"))),
      command_(new CommandView(
          document, page, {.id = "train.copy_trial_command", .text = tr("Copy the trial's command"), .icon = "copy"},
          "trial_command")),
      check_(plain_paragraph({}, TextRole::muted)),
      errand_(
          new ErrandView(trial_folder(document.project().folder()),
                         add_action(page, {.id = "train.stop_trial", .text = tr("Stop the trial"), .icon = "stop"}))),
      results_(new TrialResultsView(document, page)) {
    check_->setObjectName("trial_check");
    lay_out_beside(*this, {make_form(), check_, errand_, push_button(start_, Emphasis::primary)}, results_);

    connect(chosen_, &ChosenRecipe::changed, this, [this] {
        if (const std::optional<std::string> model = chosen_->recipe().model) {
            model_->choose(to_qt(*model));
        }
        length_->set_default_title(chosen_->name().empty() ? tr("The model's default") : tr("As the recipe says"));
        follow_form();
    });
    connect(model_, &ModelChooser::changed, this, &TrialView::follow_form);
    connect(length_, &LengthChooser::changed, this, &TrialView::follow_form);
    connect(seeds_, &QSpinBox::valueChanged, this, &TrialView::follow_form);
    connect(drops_overlap_, &QCheckBox::toggled, this, &TrialView::follow_form);
    connect(document_, &Document::language_changed, this, &TrialView::follow_form);
    connect(document_, &Document::prompt_changed, this, &TrialView::follow_form);
    connect(document_, &Document::changed, this, [this](const Difference& difference) {
        if (difference.entry_list || !difference.entries.empty()) {
            outdate();
        }
    });
    connect(errand_, &ErrandView::busy_changed, this, &TrialView::follow_form);
    connect(errand_, &ErrandView::progressed, results_, &TrialResultsView::reload);
    connect(this, &BackgroundView::failed, this, [this](const QString& reason) { show_check(reason, false); });
    connect(start_, &QAction::triggered, this, &TrialView::start);
    follow_form();
}

QWidget* TrialView::make_form() {
    length_->leave_out_minutes();
    seeds_->setRange(fewest_trial_seeds, most_trial_seeds);
    seeds_->setValue(static_cast<int>(TrialOrder().seeds));
    seeds_->setToolTip(plain_tooltip(tr("How often each side is trained, each time with other random choices. More "
                                        "seeds can tell a smaller gain from chance.")));
    drops_overlap_->setToolTip(plain_tooltip(tr("A test entry with the triples or a text of a training entry would "
                                                "reward learning by heart, so it is refused unless it is left out.")));
    auto* test = new QWidget;
    auto* form = new QFormLayout(test);
    form->setContentsMargins({});
    form->addRow(plain_label(seeds_->accessibleName(), TextRole::muted), seeds_);
    form->addRow(drops_overlap_);
    auto* recipe = new RecipeChooser(*chosen_);
    // The form for one run has the same controls.
    for (const QWidget* chooser : std::initializer_list<QWidget*>{recipe, model_, length_}) {
        for (QWidget* control : chooser->findChildren<QWidget*>(QRegularExpression("^(recipe|model|length)"))) {
            control->setObjectName("trial_" + control->objectName());
        }
    }
    return scrolling_column({titled_section(tr("Recipe"), recipe), titled_section(tr("Model to start from"), model_),
                             titled_section(tr("Length"), length_), titled_section(tr("Test"), test),
                             tucked_away("show_trial_command", tr("The same as a command"), command_)});
}

TrialOrder TrialView::order() const {
    TrialOrder order{.training = basic_order(*chosen_, model_->model(), length_->length()),
                     .seeds = seeds_->value(),
                     .drops_overlap = drops_overlap_->isChecked()};
    order.training.out = trial_folder(document_->project().folder());
    return order;
}

void TrialView::follow_form() {
    command_->show_command(trial_command_line(order(), document_->project().folder()).text());
    start_->setEnabled(!errand_->is_busy() && !model_->model().empty());
    check_->setVisible(!errand_->is_busy());
    outdate();
}

void TrialView::compute() {
    results_->reload();
    work_out([ordered = order(), load = recipe_data_of(*document_)](
                 const Monitor& monitor) { return plan_text(plan_trial(ordered, load(), monitor)); },
             [this](const QString& text) { show_check(text, true); });
}

void TrialView::show_check(const QString& text, bool has_passed) {
    check_->setText(text);
    set_text_role(*check_, has_passed ? TextRole::muted : TextRole::warning);
    start_->setEnabled(has_passed && !errand_->is_busy() && !model_->model().empty());
}

void TrialView::start() {
    Q_EMIT starting();
    document_->finish_edits();
    errand_->start(tr("Trial of the corrections"), trial_command_line(order(), document_->project().folder()).words());
}

} // namespace verbena
