#include "pages/train/experiment_view.h"

#include "actions/recipes/experiment_results.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/experiment_form.h"
#include "pages/train/experiment_results_view.h"
#include "pages/train/parts/command_view.h"
#include "pages/train/parts/errand_view.h"

namespace verbena {

ExperimentView::ExperimentView(Document& document, QWidget& page)
    : QWidget(&page),
      document_(&document),
      start_(add_action(page, {.id = "train.run_experiment", .text = tr("Run the experiment"), .icon = "play"})),
      form_(new ExperimentForm(document)),
      command_(new CommandView(
          document, page,
          {.id = "train.copy_experiment_command", .text = tr("Copy the experiment's command"), .icon = "copy"},
          "experiment_command")),
      size_(plain_paragraph({}, TextRole::muted)),
      errand_(new ErrandView(
          experiment_folder(document.project().folder()),
          add_action(page, {.id = "train.stop_experiment", .text = tr("Stop the experiment"), .icon = "stop"}))),
      results_(new ExperimentResultsView(document, page)) {
    size_->setObjectName("experiment_size");
    start_->setToolTip(plain_tooltip(tr("Steps that were finished before are reused, so this also continues an "
                                        "experiment that was stopped. It goes on if the window is closed.")));
    lay_out_beside(
        *this,
        {scrolling_column({form_, tucked_away("show_experiment_command", tr("The same as a command"), command_)}),
         size_, errand_, push_button(start_, Emphasis::primary)},
        results_);

    connect(form_, &ExperimentForm::changed, this, &ExperimentView::show_state);
    connect(errand_, &ErrandView::busy_changed, this, &ExperimentView::show_state);
    connect(errand_, &ErrandView::progressed, this, &ExperimentView::show_kept_results);
    connect(start_, &QAction::triggered, this, &ExperimentView::start);
    show_state();
}

void ExperimentView::showEvent(QShowEvent* /*event*/) {
    show_kept_results();
}

void ExperimentView::show_kept_results() {
    const fs::path folder = experiment_folder(document_->project().folder());
    std::error_code missing;
    // Results are renamed into their folder, which so tells when they have changed.
    if (const auto time = fs::last_write_time(folder, missing);
        std::exchange(results_time_, time) == time && errand_->is_busy()) {
        return;
    }
    try {
        results_->show_cells(read_results(folder));
        document_->refresh();
    } catch (const Error& error) {
        document_->announce_error(to_qt(error.message()));
    }
}

void ExperimentView::show_state() {
    std::size_t cells = 0;
    try {
        const ExperimentOrder order = form_->order();
        cells = cells_of(grid_for(order, document_->project().writings(ItemKind::recipe))).size();
        command_->show_command(cells > 0 ? experiment_command_line(order, document_->project().folder()).text() : "");
        size_->setText(cells > 0 ? tr("Systems to train and score: %1").arg(count_text(cells))
                                 : tr("Tick at least one recipe."));
        set_text_role(*size_, TextRole::muted);
    } catch (const Error& error) {
        command_->show_command("");
        size_->setText(to_qt(error.message()));
        set_text_role(*size_, TextRole::error);
    }
    size_->setVisible(!errand_->is_busy());
    start_->setEnabled(cells > 0 && !errand_->is_busy());
}

void ExperimentView::start() {
    Q_EMIT starting();
    document_->finish_edits();
    // What is still being typed has not been checked.
    show_state();
    if (!start_->isEnabled()) {
        return;
    }
    errand_->start(tr("Experiment"), experiment_command_line(form_->order(), document_->project().folder()).words());
}

} // namespace verbena
