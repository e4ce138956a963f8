#include "pages/train/experiment_view.h"

#include "actions/recipes/experiment_results.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/command_view.h"
#include "pages/train/experiment_form.h"
#include "pages/train/experiment_results_view.h"
#include "pages/train/task_view.h"
#include "pages/train/training_data.h"

#include <QBoxLayout>
#include <QCoreApplication>

namespace verbena {

ExperimentView::ExperimentView(Document& document, QWidget& page)
    : QWidget(&page),
      document_(&document),
      start_(add_action(page, {.id = "train.run_experiment", .text = tr("Run the experiment"), .icon = "play"})),
      stop_(add_action(page, {.id = "train.stop_experiment", .text = tr("Stop the experiment"), .icon = "stop"})),
      form_(new ExperimentForm(document)),
      command_(new CommandView(
          document, page,
          {.id = "train.copy_experiment_command", .text = tr("Copy the experiment's command"), .icon = "copy"},
          "experiment_command")),
      size_(plain_paragraph({}, TextRole::muted)),
      task_view_(new TaskView),
      results_(new ExperimentResultsView(document, page)) {
    size_->setObjectName("experiment_size");
    start_->setToolTip(plain_tooltip(tr("Steps that were finished before are reused, so this also continues an "
                                        "experiment that was stopped. Closing the window stops it.")));
    auto* setup = new QWidget;
    setup->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    auto* column = new QVBoxLayout(setup);
    column->setContentsMargins({});
    column->addWidget(
        scrolling_column({form_, tucked_away("show_experiment_command", tr("The same as a command"), command_)}), 1);
    column->addWidget(size_);
    column->addWidget(task_view_);
    column->addWidget(push_button(start_, Emphasis::primary));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(24);
    row->addWidget(setup);
    row->addWidget(results_, 1);

    connect(form_, &ExperimentForm::changed, this, &ExperimentView::show_state);
    connect(task_view_, &TaskView::busy_changed, this, &ExperimentView::show_state);
    connect(start_, &QAction::triggered, this, &ExperimentView::start);
    connect(stop_, &QAction::triggered, this, [this] { task_->cancel(); });
    show_state();
}

void ExperimentView::showEvent(QShowEvent* /*event*/) {
    if (!task_view_->is_busy()) {
        show_kept_results();
    }
}

void ExperimentView::show_kept_results() {
    try {
        results_->show_cells(read_results(experiment_folder(document_->project().folder())));
    } catch (const Error& error) {
        document_->announce_error(to_qt(error.message()));
    }
}

void ExperimentView::show_state() {
    std::size_t cells = 0;
    try {
        const ExperimentOrder order = form_->order();
        cells = cells_of(grid_for(order, document_->project().writings(ItemKind::recipe))).size();
        command_->show_command(cells > 0 ? experiment_command_line(order, document_->project().folder()) : "");
        size_->setText(cells > 0 ? tr("Systems to train and score: %1").arg(count_text(cells))
                                 : tr("Tick at least one recipe."));
        set_text_role(*size_, TextRole::muted);
    } catch (const Error& error) {
        command_->show_command("");
        size_->setText(to_qt(error.message()));
        set_text_role(*size_, TextRole::error);
    }
    size_->setVisible(!task_view_->is_busy());
    start_->setEnabled(cells > 0 && !task_view_->is_busy());
    stop_->setEnabled(task_view_->is_busy());
}

void ExperimentView::start() {
    Q_EMIT starting();
    document_->finish_edits();
    // What is still being typed has not been checked.
    show_state();
    if (!start_->isEnabled()) {
        return;
    }
    // This runs on the task's thread, which may outlive the view.
    const auto on_change = [view = QPointer(this)](std::span<const ExperimentCell> cells, std::size_t /*index*/) {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [view, shown = std::vector(cells.begin(), cells.end())] {
                                      if (!view.isNull()) {
                                          view->results_->show_cells(shown);
                                          view->document_->refresh();
                                      }
                                  });
    };
    const auto run = [order = form_->order(), load = recipe_data_of(*document_), on_change](const Monitor& monitor) {
        const RecipeData loaded = load();
        return run_experiment({.grid = grid_for(order, loaded.recipes),
                               .out = experiment_folder(loaded.project.value()),
                               .on_change = on_change},
                              loaded, monitor);
    };
    task_ = document_->tasks().start(tr("Experiment"), this, run, [this](const std::vector<ExperimentCell>& cells) {
        const auto done = std::ranges::count(cells, CellState::done, &ExperimentCell::state);
        Q_EMIT document_->announced(
            tr("The experiment has ended, with %1 of %2 systems scored.").arg(done).arg(cells.size()),
            done == std::ssize(cells) ? Severity::news : Severity::warning);
    });
    task_view_->follow(task_);
}

} // namespace verbena
