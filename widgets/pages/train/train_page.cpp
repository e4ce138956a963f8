#include "pages/train/train_page.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "pages/train/estimate_view.h"
#include "pages/train/experiment_view.h"
#include "pages/train/parts/command_view.h"
#include "pages/train/recipe/recipe_view.h"
#include "pages/train/recipe/steps_view.h"
#include "pages/train/runs/runs_panel.h"
#include "pages/train/training_form.h"
#include "pages/train/trial_view.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace verbena {

TrainPage::TrainPage(Document& document, QWidget* parent) : Page(parent) {
    auto* views = new QStackedWidget;
    views->addWidget(make_training_view(document));
    auto* experiments = new ExperimentView(document, *this);
    views->addWidget(experiments);
    auto* trial = new TrialView(document, *this);
    views->addWidget(trial);

    auto* view_bar = named(new QTabBar, "train_views", tr("One run, an experiment, or a trial of the corrections"));
    view_bar->addTab(tr("One run"));
    view_bar->addTab(tr("Experiments"));
    view_bar->setTabToolTip(1, tr("Train and score several recipes, and compare them in a table"));
    view_bar->addTab(tr("Corrections"));
    view_bar->setTabToolTip(2, tr("Find out whether the corrections make a better model"));
    view_bar->setUsesScrollButtons(false);
    connect(view_bar, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(form_, &TrainingForm::starting, view_bar, [view_bar] { view_bar->setCurrentIndex(0); });
    connect(experiments, &ExperimentView::starting, view_bar, [view_bar] { view_bar->setCurrentIndex(1); });
    connect(trial, &TrialView::starting, view_bar, [view_bar] { view_bar->setCurrentIndex(2); });
    connect(form_, &TrainingForm::estimate_requested, view_bar, [view_bar] { view_bar->setCurrentIndex(0); });

    const QStringList explanations{
        tr("Teach a model to write texts from triples. It goes on learning while you work, and if you close the "
           "window."),
        tr("Train and score several recipes in turn. If you stop, the next start reuses all that was finished."),
        tr("Train with and without the corrections, and test whether they helped.")};
    auto* heading = new PageHeading(tr("Train"), explanations.front());
    connect(view_bar, &QTabBar::currentChanged, heading,
            [heading, explanations](int view) { heading->set_explanation(explanations.at(view)); });
    heading->add_control(view_bar);
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading);
    column->addWidget(views, 1);
}

QWidget* TrainPage::make_training_view(Document& document) {
    auto* chosen = new ChosenRecipe(document, this);
    auto* steps = new StepsView;
    auto* estimate = new EstimateView(document.tasks(), *this);
    form_ = named(new TrainingForm(*chosen, *steps, *estimate, *this), "training_form", tr("A new run"));
    auto* runs = new RunsPanel(document, *this);

    auto* tabs = named(new QTabWidget, "train_tabs", tr("Runs, estimate, recipe and steps"));
    tabs->addTab(runs, tr("Runs"));
    tabs->addTab(estimate, tr("Before you start"));
    tabs->addTab(new RecipeView(*chosen, *this), tr("Recipe"));
    tabs->addTab(steps, tr("Steps and samples"));
    connect(form_, &TrainingForm::started, runs, [tabs, runs](const RunFolder& run) {
        tabs->setCurrentWidget(runs);
        runs->select(run);
    });
    connect(form_, &TrainingForm::estimate_requested, tabs, [tabs, estimate] { tabs->setCurrentWidget(estimate); });
    connect(runs, &RunsPanel::like_requested, form_, &TrainingForm::set_up_like);
    connect(estimate, &EstimateView::failed, &document, &Document::announce_error);

    auto* view = new QWidget;
    lay_out_beside(*view, {form_}, tabs);
    return view;
}

bool TrainPage::is_ready() const {
    return !form_->is_busy();
}

} // namespace verbena
