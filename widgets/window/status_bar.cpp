#include "window/status_bar.h"

#include "controls/labels.h"
#include "controls/progress_bars.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "queueing/job_indicator.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace verbena {
namespace {

QWidget* status_item(std::initializer_list<QWidget*> widgets) {
    auto* item = new QWidget;
    auto* row = new QHBoxLayout(item);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return item;
}

} // namespace

StatusBar::StatusBar(Tasks& tasks, QWidget* parent)
    : QStatusBar(parent),
      row_(new QHBoxLayout),
      jobs_(new JobIndicator),
      save_state_(plain_label({}, TextRole::muted)) {
    setSizeGripEnabled(false);
    save_state_->setObjectName("save_state");

    auto* content = new QWidget;
    content->setLayout(row_);
    row_->setContentsMargins(12, 0, 12, 0);
    row_->setSpacing(20);
    row_->addStrut(26);
    row_->addWidget(jobs_);
    row_->addStretch(1);
    row_->addWidget(save_state_);
    // Permanent, or the empty status tips of menu items would hide it.
    addPermanentWidget(content, 1);

    connect(&tasks, &Tasks::started, this, &StatusBar::add_task);
    connect(jobs_, &JobIndicator::failed, this, &StatusBar::failed);
    set_document(nullptr);
}

void StatusBar::set_document(Document* document) {
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::save_state_changed, this, &StatusBar::show_save_state);
        save_state_->setToolTip(plain_tooltip(
            tr("Every edit is saved as you make it, in %1").arg(path_text(document->project().folder()))));
    }
    jobs_->set_document(document);
    show_save_state();
}

void StatusBar::add_task(Task* task) {
    if (task->title().isEmpty()) {
        return;
    }
    auto* text = new ElidedLabel(task->title());
    auto* bar = named(new QProgressBar, "status_progress", task->title());
    bar->setFixedWidth(120);
    bar->setMaximum(0);
    QToolButton* cancel = status_button("status_cancel", tr("Cancel"), "close");
    // The words come last: they change in length, and a button should hold still.
    QWidget* item = status_item({bar, cancel, text});
    row_->insertWidget(row_->count() - 2, item);

    connect(task, &Task::progressed, item, [=] {
        const Progress& progress = task->progress();
        text->setText(progress.activity.empty() ? task->title() : progress_text(progress));
        show_share(*bar, progress);
    });
    connect(cancel, &QToolButton::clicked, task, [=] {
        task->cancel();
        cancel->setEnabled(false);
    });
    connect(task, &Task::ended, item, &QObject::deleteLater);
}

void StatusBar::show_save_state() {
    save_state_->setVisible(document_ != nullptr);
    if (document_ != nullptr) {
        const SaveState state = document_->save_state();
        save_state_->setText(QStringList{tr("Saved"), tr("Saving…"), tr("Not saved")}.at(static_cast<int>(state)));
        set_text_role(*save_state_, state == SaveState::failed ? TextRole::error : TextRole::muted);
    }
}

} // namespace verbena
