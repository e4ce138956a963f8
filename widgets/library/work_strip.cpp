#include "library/work_strip.h"

#include "controls/progress_bars.h"
#include "controls/wording.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace verbena {

WorkStrip::WorkStrip(QWidget* parent)
    : QWidget(parent),
      text_(plain_paragraph()),
      bar_(named(new QProgressBar, "work_progress", tr("Progress"))),
      cancel_(named(new QPushButton(tr("Cancel")), "work_cancel", tr("Cancel"))) {
    text_->setObjectName("work_text");
    bar_->setFixedWidth(160);
    cancel_->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    row->addWidget(bar_);
    row->addWidget(cancel_);
    show_progress();
}

void WorkStrip::follow(Task& task) {
    task_ = &task;
    connect(cancel_, &QPushButton::clicked, &task, &Task::cancel);
    connect(&task, &Task::progressed, this, &WorkStrip::show_progress);
    connect(&task, &Task::failed, this, [this](const QString& reason) { say(reason, TextRole::error); });
    connect(&task, &Task::ended, this, [this] {
        if (task_->is_cancelled()) {
            say(tr("Cancelled."));
        }
        task_.clear();
        show_progress();
        Q_EMIT ended();
    });
    show_progress();
}

void WorkStrip::say(const QString& text, TextRole role) {
    text_->setText(text);
    set_text_role(*text_, role);
}

void WorkStrip::show_progress() {
    bar_->setVisible(is_busy());
    cancel_->setVisible(is_busy() && offers_cancel_);
    if (is_busy()) {
        const Progress& progress = task_->progress();
        say(progress.activity.empty() ? task_->title() : progress_text(progress));
        show_share(*bar_, progress);
    }
}

} // namespace verbena
