#include "pages/train/runs/runs_panel.h"

#include "actions/library/remove_model.h"
#include "controls/buttons.h"
#include "controls/dialogs.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "document/new_systems.h"
#include "document/qt_text.h"
#include "pages/train/runs/curve_chart.h"
#include "pages/train/runs/overlay_view.h"
#include "pages/train/runs/run_figures.h"
#include "pages/train/runs/run_tabs.h"
#include "pages/train/runs/runs_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPointer>

#include <algorithm>

namespace verbena {
namespace {

constexpr int most_runs_in_view = 4;

/// It is there only while its action applies.
QPushButton* passing_button(QAction* action, Emphasis emphasis = Emphasis::ordinary) {
    QPushButton* button = push_button(action, emphasis);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [button, action] { button->setVisible(action->isVisible()); });
    return button;
}

} // namespace

RunsPanel::RunsPanel(Document& document, QWidget& page)
    : QStackedWidget(&page),
      document_(&document),
      stop_(add_action(page, {.id = "train.stop", .text = tr("Stop training"), .icon = "stop"})),
      resume_(add_action(page, {.id = "train.resume", .text = tr("Resume"), .icon = "play"})),
      generate_(add_action(page, {.id = "train.generate", .text = tr("Generate and compare"), .icon = "generate"})),
      like_(add_action(page, {.id = "train.like", .text = tr("New run from this one"), .icon = "plus"})),
      overlay_(add_action(page, {.id = "train.overlay", .text = tr("Overlay the newest runs"), .icon = "compare"})),
      delete_(add_action(page, {.id = "train.delete", .text = tr("Delete the run…"), .icon = "trash"})),
      export_chart_(add_action(
          page,
          {.id = "train.export_chart", .text = tr("Export the run's chart…"), .icon = "export", .menu = MenuId::file})),
      export_scores_(add_action(page, {.id = "train.export_scores",
                                       .text = tr("Export the dev score chart…"),
                                       .icon = "export",
                                       .menu = MenuId::file})),
      model_(new RunsModel(document.runs(), this)),
      table_(named(new TableView, "runs", tr("Runs"))),
      title_(new ElidedLabel({}, TextRole::section)),
      faces_(new QStackedWidget),
      figures_(new RunFigures),
      tabs_(new RunTabs(document, page)),
      overlaid_(new OverlayView) {
    stop_->setToolTip(tr("Saves and ends the run. It keeps its best model so far, and can be resumed"));
    resume_->setToolTip(tr("Goes on from the last saved step, as if the run had never ended"));
    generate_->setToolTip(plain_tooltip(tr("Has the model write the test entries, whole and split by subject, and "
                                           "shows the scores of both.")));
    overlay_->setToolTip(plain_tooltip(tr("Overlays the newest runs, and shows where their settings differ. To pick "
                                          "others, hold Ctrl and click them in the list.")));
    addWidget(new EmptyState("train", tr("Nothing has been trained in this project yet. Choose a model and start "
                                         "training, and its progress will show here.")));
    addWidget(make_content());

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPanel::note_selection);
    connect(model_, &RunsModel::modelReset, this, &RunsPanel::restore_selection);
    connect(model_, &RunsModel::dataChanged, this, &RunsPanel::show_selected);
    connect_actions();
    restore_selection();
}

QWidget* RunsPanel::make_content() {
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 16);
    table_->horizontalHeader()->setSectionResizeMode(RunsModel::name_column, QHeaderView::Stretch);
    table_->addActions({like_, resume_, stop_, delete_});

    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(title_, 1);
    like_->setIconText(tr("New from this"));
    overlay_->setIconText(tr("Overlay"));
    heading->addWidget(tool_button(like_, Qt::ToolButtonTextBesideIcon));
    heading->addWidget(tool_button(overlay_, Qt::ToolButtonTextBesideIcon));
    heading->addWidget(tool_button(export_chart_));
    heading->addWidget(tool_button(delete_));
    heading->addWidget(passing_button(resume_));
    heading->addWidget(passing_button(stop_));
    heading->addWidget(passing_button(generate_, Emphasis::primary));

    auto* one_run = new QWidget;
    auto* parts = new QVBoxLayout(one_run);
    parts->setContentsMargins({});
    parts->addWidget(figures_);
    parts->addWidget(tabs_, 1);
    faces_->addWidget(one_run);
    faces_->addWidget(overlaid_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(table_);
    column->addLayout(heading);
    column->addWidget(faces_, 1);
    return content;
}

void RunsPanel::connect_actions() {
    connect(stop_, &QAction::triggered, this, [this] { control(JobControl::stop); });
    connect(resume_, &QAction::triggered, this, [this] { control(JobControl::resume); });
    connect(generate_, &QAction::triggered, this, &RunsPanel::generate);
    connect(like_, &QAction::triggered, this, [this] { Q_EMIT like_requested(RunFolder(selected_.front())); });
    connect(delete_, &QAction::triggered, this, &RunsPanel::ask_to_delete);
    connect(overlay_, &QAction::triggered, this, [this] {
        const int last = std::min(model_->rowCount(), most_runs_in_view) - 1;
        table_->selectionModel()->select(QItemSelection(model_->index(0, 0), model_->index(last, 0)),
                                         QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    });
    connect(export_chart_, &QAction::triggered, this,
            [this] { (selected() != nullptr ? tabs_->chart() : overlaid_->chart()).export_picture(); });
    connect(export_scores_, &QAction::triggered, &tabs_->score_chart(), &LineChart::export_picture);
}

void RunsPanel::select(const RunFolder& run) {
    document_->runs().refresh();
    selected_ = {run.path()};
    restore_selection();
}

const RunFollower* RunsPanel::selected() const {
    return selected_.size() == 1 ? &model_->run_at(model_->index_of(selected_.front()).row()) : nullptr;
}

void RunsPanel::note_selection() {
    QModelIndexList rows = table_->selectionModel()->selectedRows();
    if (rows.isEmpty()) {
        return;
    }
    std::ranges::sort(rows, {}, &QModelIndex::row);
    selected_.clear();
    for (const QModelIndex& index : std::as_const(rows)) {
        selected_.push_back(model_->run_at(index.row()).run().path());
    }
    show_selected();
}

void RunsPanel::restore_selection() {
    const int rows = std::min(model_->rowCount(), most_runs_in_view);
    table_->fix_height_at(rows);
    setCurrentIndex(rows > 0 ? 1 : 0);
    std::erase_if(selected_, [this](const fs::path& run) { return !model_->index_of(run).isValid(); });
    if (selected_.empty() && rows > 0) {
        selected_ = {model_->run_at(0).run().path()};
    }
    QItemSelection selection;
    for (const fs::path& run : selected_) {
        selection.select(model_->index_of(run), model_->index_of(run));
    }
    if (!selection.isEmpty()) {
        table_->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
        table_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    show_selected();
}

void RunsPanel::show_selected() {
    if (const RunFollower* follower = selected()) {
        title_->setText(to_qt(follower->run().name()));
        figures_->show_status(follower->status(), model_->metric_at(model_->index_of(selected_.front()).row()));
        tabs_->show_run(*follower);
        faces_->setCurrentIndex(0);
    } else if (!selected_.empty()) {
        std::vector<RunFollower> runs;
        runs.reserve(selected_.size());
        for (const fs::path& run : selected_) {
            runs.push_back(model_->run_at(model_->index_of(run).row()));
        }
        title_->setText(tr("%n run(s) overlaid", nullptr, static_cast<int>(runs.size())));
        overlaid_->show_runs(std::move(runs));
        faces_->setCurrentWidget(overlaid_);
    }
    show_actions();
}

void RunsPanel::show_actions() {
    const RunFollower* follower = selected();
    const bool has_run = follower != nullptr;
    const RunState state = has_run ? follower->status().state : RunState::finished;
    stop_->setVisible(is_active(state));
    stop_->setEnabled(applies_to(JobControl::stop, state));
    resume_->setVisible(applies_to(JobControl::resume, state));
    generate_->setVisible(has_run && !is_active(state));
    generate_->setEnabled(has_run && has_usable_model(*follower) && !is_generating_);
    generate_->setText(is_generating_ ? tr("Generating…") : tr("Generate and compare"));
    like_->setEnabled(has_run);
    delete_->setEnabled(has_run && !is_active(state));
    overlay_->setEnabled(model_->rowCount() > 1);
    export_chart_->setEnabled(has_run ? !follower->status().steps.empty() : !selected_.empty());
    export_scores_->setEnabled(has_run && !tabs_->score_chart().isHidden());
}

void RunsPanel::control(JobControl control) {
    try {
        control_job(selected()->run(), control);
        document_->runs().refresh();
    } catch (const std::exception& exception) {
        document_->announce_error(to_qt(message_of(exception)));
    }
}

void RunsPanel::generate() {
    const GenerationOrder order{.model = selected_.front(),
                                .subset = subset_to_judge_on(document_->corpus()),
                                .strategies = {SplitStrategy::whole, SplitStrategy::subject}};
    const Task* task = generate_systems(*document_, order, [panel = QPointer(this)] {
        // Somebody who has moved on to other work is not pulled away from it.
        if (!panel.isNull() && panel->isVisible()) {
            Q_EMIT panel->document_->page_requested(PageId::compare);
            Q_EMIT panel->document_->writing_requested(ItemKind::system);
        }
    });
    connect(task, &Task::ended, this, [this] {
        is_generating_ = false;
        show_actions();
    });
    is_generating_ = true;
    show_actions();
}

void RunsPanel::ask_to_delete() {
    const QString name = title_->text();
    const auto describe = [run = selected_.front()](const Monitor& /*monitor*/) {
        const LibraryModel model = describe_model(run);
        return std::pair(model, describe_removal(model));
    };
    const auto ask = [this, name](const std::pair<LibraryModel, Message>& removal) {
        confirm_removal(*this, name, to_qt(removal.second), [this, name, model = removal.first] {
            const auto remove = [model](const Monitor& /*monitor*/) {
                remove_model(model);
                return true;
            };
            document_->tasks().start(tr("Deleting %1").arg(name), this, remove,
                                     [this](bool /*is_gone*/) { document_->runs().refresh(); });
        });
    };
    connect(document_->tasks().start({}, this, describe, ask), &Task::failed, document_, &Document::announce_error);
}

} // namespace verbena
