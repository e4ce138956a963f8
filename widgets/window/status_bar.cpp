#include "window/status_bar.h"

#include "controls/labels.h"
#include "controls/progress_bars.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

QToolButton* status_button(const QString& id, const QString& text, const QString& icon) {
    auto* button = named(new QToolButton, id, text);
    button->setText(text);
    button->setIcon(themed_icon(icon));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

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

/// The newest run that is still at work.
const RunFollower* active_run(Document* document) {
    if (document == nullptr) {
        return nullptr;
    }
    const auto runs = document->runs().all() | std::views::reverse;
    const auto found = std::ranges::find_if(runs, [](const RunFollower& run) { return is_active(run.status().state); });
    return found != runs.end() ? &*found : nullptr;
}

QString training_summary(const RunFollower& run) {
    const RunStatus& status = run.status();
    QStringList parts{StatusBar::tr("Training “%1”").arg(to_qt(run.run().name()))};
    if (status.state == RunState::stopping) {
        parts.append(StatusBar::tr("saving the model"));
    } else if (status.steps.empty()) {
        parts.append(StatusBar::tr("getting ready"));
    } else {
        const Trained& last = status.steps.back();
        parts.append(StatusBar::tr("step %1 of %2")
                         .arg(count_text(static_cast<std::size_t>(last.step)),
                              count_text(static_cast<std::size_t>(last.total_steps))));
        parts.append(StatusBar::tr("loss %L1").arg(last.loss, 0, 'f', 2));
        parts.append(time_left_text(last.seconds_left));
    }
    return parts.join("  ·  ");
}

} // namespace

StatusBar::StatusBar(Tasks& tasks, QWidget* parent)
    : QStatusBar(parent),
      row_(new QHBoxLayout),
      training_text_(new ElidedLabel),
      stop_(status_button("status_stop", tr("Stop"), "stop")),
      save_state_(plain_label({}, TextRole::muted)) {
    setSizeGripEnabled(false);
    training_ = status_item({training_text_, stop_});
    training_text_->setObjectName("status_training");
    training_text_->setToolTip(tr("Loss is how far the model's guesses are from the texts. Lower is better."));
    stop_->setToolTip(tr("Ends the training, and keeps the best model so far."));
    save_state_->setObjectName("save_state");

    auto* content = new QWidget;
    content->setLayout(row_);
    row_->setContentsMargins(12, 0, 12, 0);
    row_->setSpacing(20);
    row_->addStrut(26);
    row_->addWidget(training_);
    row_->addStretch(1);
    row_->addWidget(save_state_);
    // Permanent, or the empty status tips of menu items would hide it.
    addPermanentWidget(content, 1);

    connect(&tasks, &Tasks::started, this, &StatusBar::add_task);
    connect(stop_, &QToolButton::clicked, this, &StatusBar::stop_training);
    set_document(nullptr);
}

void StatusBar::set_document(Document* document) {
    document_ = document;
    if (document != nullptr) {
        connect(&document->runs(), &Runs::list_changed, this, &StatusBar::show_training);
        connect(&document->runs(), &Runs::status_changed, this, &StatusBar::show_training);
        connect(document, &Document::save_state_changed, this, &StatusBar::show_save_state);
        save_state_->setToolTip(plain_tooltip(
            tr("Every edit is saved as you make it, in %1").arg(path_text(document->project().folder()))));
    }
    show_training();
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

void StatusBar::show_training() {
    const RunFollower* run = active_run(document_);
    training_->setVisible(run != nullptr);
    if (run != nullptr) {
        training_text_->setText(training_summary(*run));
        stop_->setEnabled(run->status().state != RunState::stopping);
    }
}

void StatusBar::stop_training() {
    try {
        if (const RunFollower* run = active_run(document_); run != nullptr) {
            run->run().request_stop();
            document_->runs().refresh();
        }
    } catch (const std::exception& exception) {
        Q_EMIT document_->announced(to_qt(message_of(exception)), Severity::error);
    }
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
