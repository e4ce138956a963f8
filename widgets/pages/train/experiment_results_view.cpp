#include "pages/train/experiment_results_view.h"

#include "actions/recipes/experiment_results.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/table_export.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/window_catalogue.h"
#include "pages/train/recipe/steps_view.h"
#include "pages/train/result_tables.h"

#include <QBoxLayout>

namespace verbena {
namespace {

QString cell_steps_text(const ExperimentCell& cell) {
    QStringList steps;
    for (const StepReport& step : cell.steps) {
        const QString title = step_title(step.step);
        steps.append(step.state == StepState::reused ? ExperimentResultsView::tr("%1 (reused)").arg(title) : title);
    }
    steps.removeDuplicates();
    return steps.join(", ");
}

} // namespace

ExperimentResultsView::ExperimentResultsView(Document& document, QWidget& page)
    : QStackedWidget(&page),
      document_(&document),
      copy_(add_action(
          page,
          {.id = "train.copy_table", .text = tr("Copy the experiment's table"), .icon = "copy", .menu = MenuId::edit})),
      export_(add_action(page, {.id = "train.export_table",
                                .text = tr("Export the experiment's table…"),
                                .icon = "export",
                                .menu = MenuId::file})),
      compare_(
          add_action(page, {.id = "train.compare", .text = tr("Compare the experiment's texts"), .icon = "compare"})),
      table_(named(new TextTable({}), "experiment_table", tr("Scores on the test set"))),
      notes_(plain_paragraph({}, TextRole::muted)),
      queue_(named(new TextTable({{.title = tr("Variant"), .width = 30},
                                  {.title = tr("Language"), .width = 12},
                                  {.title = tr("Seed"), .width = 7},
                                  {.title = tr("State"), .width = 10},
                                  {.title = tr("Steps taken")}}),
                   "experiment_queue", tr("Queue"))),
      failure_(plain_paragraph({}, TextRole::error)) {
    QWidget* scores = titled_section(table_->accessibleName(), table_,
                                     {tool_button(compare_), tool_button(copy_), tool_button(export_)});
    scores->layout()->addWidget(notes_);
    QWidget* queue = titled_section(queue_->accessibleName(), queue_);
    queue->layout()->addWidget(failure_);
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addWidget(new EmptyState("train", tr("Tick the recipes and languages to compare, and run the experiment. Each is "
                                         "trained and scored in turn, and the table fills in here.")));
    addWidget(
        split_panes("experiment_panes", Qt::Vertical, {{.widget = scores, .share = 1}, {.widget = queue, .share = 1}}));

    connect(queue_, &TextTable::row_chosen, this, &ExperimentResultsView::show_failure);
    connect(copy_, &QAction::triggered, table_, &TableView::copy_all);
    connect(export_, &QAction::triggered, this,
            [this] { ask_to_export(experiment_table(cells_), "experiment.xlsx", *document_, *this); });
    connect(table_, &TextTable::row_opened, compare_, &QAction::trigger);
    connect(compare_, &QAction::triggered, this, [this] {
        document_->set_language(std::ranges::find(cells_, CellState::done, &ExperimentCell::state)->language);
        Q_EMIT document_->page_requested(PageId::compare);
    });
    show_cells({});
}

void ExperimentResultsView::show_cells(std::vector<ExperimentCell> cells) {
    cells_ = std::move(cells);
    setCurrentIndex(cells_.empty() ? 0 : 1);
    for (QAction* action : {copy_, export_, compare_}) {
        action->setEnabled(std::ranges::count(cells_, CellState::done, &ExperimentCell::state) > 0);
    }
    show_report_table(experiment_scores(cells_, window_catalogue()), 30, *table_, *notes_);
    show_queue();
}

void ExperimentResultsView::show_queue() {
    QList<QStringList> rows;
    for (const ExperimentCell& cell : cells_) {
        rows.append({to_qt(cell.variant), language_text(cell.language), QString::number(cell.recipe.training.seed),
                     cell_state_text(cell.state), cell_steps_text(cell)});
    }
    queue_->set_rows(rows);
    failure_->hide();
    for (const CellState state : {CellState::running, CellState::failed}) {
        if (const auto cell = std::ranges::find(cells_, state, &ExperimentCell::state); cell != cells_.end()) {
            queue_->selectRow(static_cast<int>(cell - cells_.begin()));
            return;
        }
    }
}

void ExperimentResultsView::show_failure(std::size_t row) {
    const ExperimentCell& cell = cells_.at(row);
    failure_->setText(to_qt(cell.failure));
    failure_->setVisible(cell.state == CellState::failed);
}

} // namespace verbena
