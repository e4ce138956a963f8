#include "pages/train/runs_panel.h"

#include "charts/line_chart.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "document/new_systems.h"
#include "document/qt_text.h"
#include "pages/train/run_view.h"
#include "pages/train/runs_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPointer>

#include <algorithm>

namespace verbena {
namespace {

constexpr int most_runs_in_view = 4;

} // namespace

RunsPanel::RunsPanel(Document& document, QWidget& page)
    : QStackedWidget(&page),
      document_(&document),
      stop_(add_action(page, {.id = "train.stop", .text = tr("Stop training"), .icon = "stop"})),
      generate_(add_action(page, {.id = "train.generate", .text = tr("Generate and compare"), .icon = "generate"})),
      export_chart_(add_action(
          page,
          {.id = "train.export_chart", .text = tr("Export the loss chart…"), .icon = "export", .menu = MenuId::file})),
      export_scores_(add_action(page, {.id = "train.export_scores",
                                       .text = tr("Export the dev score chart…"),
                                       .icon = "export",
                                       .menu = MenuId::file})),
      model_(new RunsModel(document.runs(), this)),
      table_(named(new TableView, "runs", tr("Runs"))),
      title_(new ElidedLabel({}, TextRole::section)),

      view_(new RunView) {
    stop_->setToolTip(tr("Ends the run early, and keeps the best model so far"));
    generate_->setToolTip(plain_tooltip(tr("Has the model write the test entries, whole and split by subject, and "
                                           "shows the scores of both.")));
    addWidget(new EmptyState("train", tr("Nothing has been trained in this project yet. Choose a model and start "
                                         "training, and its progress will show here.")));
    addWidget(make_content());

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty()) {
            selected_ = model_->run_at(rows.front().top()).run().path();
            show_selected();
        }
    });
    connect(model_, &RunsModel::modelReset, this, &RunsPanel::restore_selection);
    connect(model_, &RunsModel::dataChanged, this, &RunsPanel::show_selected);

    connect(stop_, &QAction::triggered, this, &RunsPanel::stop);
    connect(generate_, &QAction::triggered, this, &RunsPanel::generate);
    connect(export_chart_, &QAction::triggered, &view_->chart(), &LineChart::export_picture);
    connect(&view_->chart(), &LineChart::export_failed, document_, &Document::announce_error);
    connect(export_scores_, &QAction::triggered, &view_->score_chart(), &LineChart::export_picture);
    connect(&view_->score_chart(), &LineChart::export_failed, document_, &Document::announce_error);
    restore_selection();
}

QWidget* RunsPanel::make_content() {
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 16);
    table_->horizontalHeader()->setSectionResizeMode(RunsModel::name_column, QHeaderView::Stretch);

    QPushButton* stop = push_button(stop_);
    QPushButton* generate = push_button(generate_, Emphasis::primary);
    // The two take turns in one place.
    const auto show_one = [this, stop, generate] {
        stop->setVisible(stop_->isVisible());
        generate->setVisible(!stop_->isVisible());
    };
    connect(stop_, &QAction::visibleChanged, this, show_one);

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(tool_button(export_chart_));
    heading->addWidget(stop);
    heading->addWidget(generate);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(table_);
    column->addLayout(heading);

    column->addWidget(view_, 1);
    show_one();
    return content;
}

void RunsPanel::select(const RunFolder& run) {
    selected_ = run.path();
    document_->runs().refresh();
    restore_selection();
}

const RunFollower* RunsPanel::selected() const {
    const QModelIndex index = model_->index_of(selected_);
    return index.isValid() ? &model_->run_at(index.row()) : nullptr;
}

void RunsPanel::restore_selection() {
    const int rows = std::min(model_->rowCount(), most_runs_in_view);
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           rows * table_->verticalHeader()->defaultSectionSize() + 2 * table_->frameWidth());
    setCurrentIndex(rows > 0 ? 1 : 0);
    const QModelIndex index = selected() != nullptr ? model_->index_of(selected_) : model_->index(0, 0);
    table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    show_selected();
}

void RunsPanel::show_selected() {
    const RunFollower* follower = selected();
    const bool has_run = follower != nullptr;
    stop_->setVisible(has_run && is_active(follower->status().state));
    stop_->setEnabled(has_run && follower->status().state != RunState::stopping);
    generate_->setEnabled(has_run && has_usable_model(*follower) && !is_generating_);
    generate_->setText(is_generating_ ? tr("Generating…") : tr("Generate and compare"));
    export_chart_->setEnabled(has_run && !follower->status().steps.empty());
    if (has_run) {
        title_->setText(to_qt(follower->run().name()));
        view_->show_status(follower->status(), model_->metric_at(model_->index_of(selected_).row()));
    }
    export_scores_->setEnabled(has_run && !view_->score_chart().isHidden());
}

void RunsPanel::stop() {
    try {
        selected()->run().request_stop();
        document_->runs().refresh();
    } catch (const std::exception& exception) {
        document_->announce_error(to_qt(message_of(exception)));
    }
}

void RunsPanel::generate() {
    const GenerationOrder order{.model = selected_,
                                .subset = subset_to_judge_on(document_->corpus()),
                                .strategies = {SplitStrategy::whole, SplitStrategy::subject}};
    const Task* task = generate_systems(*document_, order, [panel = QPointer(this)] {
        // Somebody who has moved on to other work is not pulled away from it.
        if (!panel.isNull() && panel->isVisible()) {
            Q_EMIT panel->document_->page_requested(PageId::compare);
        }
    });
    connect(task, &Task::ended, this, [this] {
        is_generating_ = false;
        show_selected();
    });
    is_generating_ = true;
    show_selected();
}

} // namespace verbena
