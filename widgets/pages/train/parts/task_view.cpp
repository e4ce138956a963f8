#include "pages/train/parts/task_view.h"

#include "controls/labels.h"
#include "controls/progress_bars.h"
#include "controls/wording.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace verbena {
namespace {

/// Lays `lines` out in `row`, beside a button with a cross.
QToolButton* fill_closable_row(QWidget& row, std::initializer_list<QWidget*> lines, const QString& id,
                               const QString& name) {
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    for (QWidget* line : lines) {
        column->addWidget(line);
    }
    auto* button = named(new QToolButton, id, name);
    button->setIcon(themed_icon("close"));
    button->setToolTip(name);

    auto* layout = new QHBoxLayout(&row);
    layout->setContentsMargins({});
    layout->addLayout(column, 1);
    layout->addWidget(button, 0, Qt::AlignTop);
    return button;
}

} // namespace

TaskView::TaskView(QWidget* parent)
    : QWidget(parent),
      progress_(new QWidget),
      activity_(plain_paragraph({}, TextRole::muted)),
      bar_(named(new QProgressBar, "task_progress", tr("Progress"))),
      refusal_(new QWidget),

      failure_(plain_paragraph({}, TextRole::error)) {

    failure_->setObjectName("task_failure");

    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    const QToolButton* cancel = fill_closable_row(*progress_, {activity_, bar_}, "task_cancel", tr("Cancel"));
    const QToolButton* close = fill_closable_row(*refusal_, {failure_}, "task_dismiss", tr("Dismiss"));
    connect(cancel, &QToolButton::clicked, this, [this] { task_->cancel(); });
    connect(close, &QToolButton::clicked, this, [this] { show_failure({}); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(progress_);
    column->addWidget(refusal_);
    show_what_applies();
}

void TaskView::follow(Task* task) {
    task_ = task;
    connect(task, &Task::progressed, this, &TaskView::show_progress);
    connect(task, &Task::failed, this, &TaskView::show_failure);

    connect(task, &Task::ended, this, [this, task] {
        if (task_ == task) {
            task_.clear();
            show_what_applies();
            Q_EMIT busy_changed();
        }
    });
    show_progress();
    show_failure({});
    Q_EMIT busy_changed();
}

void TaskView::show_failure(const QString& reason) {
    failure_->setText(reason);
    show_what_applies();
}

void TaskView::show_progress() {
    if (!is_busy()) {
        return;
    }
    const Progress& progress = task_->progress();
    activity_->setText(progress.activity.empty() ? tr("Getting ready…") : progress_text(progress));
    show_share(*bar_, progress);
}

void TaskView::show_what_applies() {
    const bool has_failed = !failure_->text().isEmpty();
    progress_->setVisible(is_busy());
    refusal_->setVisible(has_failed);
    setVisible(is_busy() || has_failed);
}

} // namespace verbena
