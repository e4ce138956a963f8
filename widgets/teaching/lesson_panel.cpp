#include "teaching/lesson_panel.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/progress_bars.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "teaching/lesson_text.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace verbena {
namespace {

QAction* add_lesson_action(QWidget& window, const QString& name, const QString& text, const QString& icon,
                           const QKeySequence& keys = {}) {
    return add_action(window,
                      {.id = "lesson." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::help});
}

/// With the short name that the panel has room for.
QPushButton* step_button(QAction* action, Emphasis emphasis) {
    QPushButton* button = push_button(action, emphasis);
    const auto shorten = [button, action] { button->setText(action->iconText()); };
    QObject::connect(action, &QAction::changed, button, shorten);
    shorten();
    return button;
}

} // namespace

LessonPanel::LessonPanel(LessonRunner& runner, QWidget& window)
    : runner_(&runner),
      back_(add_lesson_action(window, "back", tr("Previous step of the lesson"), {}, Qt::Key_PageUp)),
      next_(add_lesson_action(window, "next", tr("Next step of the lesson"), {}, Qt::Key_PageDown)),
      retry_(add_lesson_action(window, "retry", tr("Show the step afresh"), "undo")),
      leave_(add_lesson_action(window, "leave", tr("Leave the lesson"), "close")),
      lesson_title_(new ElidedLabel({}, TextRole::muted)),
      step_title_(named(plain_paragraph({}, TextRole::title), "lesson_step_title", {})),
      text_(named(new LessonText, "lesson_text", tr("The step's text"))),
      status_(new QWidget),
      status_text_(named(plain_paragraph(), "lesson_status", {})),
      progress_(named(new QProgressBar, "lesson_progress", tr("Preparing the step"))),
      retry_button_(push_button(retry_)),
      steps_(named(new QToolButton, "lesson_steps", tr("Go to a step"))) {
    named(this, "lesson_panel", tr("Lesson"));
    back_->setIconText(tr("Back"));
    // A title of one long word must not widen the panel.
    step_title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    step_title_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 14, 12);
    column->setSpacing(8);
    column->addLayout(make_heading());
    column->addWidget(text_, 1);
    column->addWidget(make_status());
    column->addLayout(make_controls());

    connect(back_, &QAction::triggered, this, [this] { runner_->go_to(runner_->position() - 1); });
    connect(next_, &QAction::triggered, this,
            [this] { is_at_last_step() ? leave_->trigger() : runner_->go_to(runner_->position() + 1); });
    connect(retry_, &QAction::triggered, this, &LessonPanel::retry_requested);
    connect(leave_, &QAction::triggered, this, &LessonPanel::leave_requested);
    connect(&runner, &LessonRunner::step_begun, this, &LessonPanel::show_step);
    connect(&runner, &LessonRunner::progressed, this, &LessonPanel::show_progress);
    connect(&runner, &LessonRunner::failed, this, &LessonPanel::show_failure);
    connect(&runner, &LessonRunner::ended, this, &LessonPanel::put_away);
    connect(&runner, &LessonRunner::step_shown, this, [this](const std::vector<LiveValue>& values) {
        status_->hide();
        text_->show_step(runner_->lesson().steps[runner_->position()], values);
    });
    put_away();
}

QLayout* LessonPanel::make_heading() {
    auto* row = new QHBoxLayout;
    row->addWidget(lesson_title_, 1);
    row->addWidget(tool_button(leave_));
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addLayout(row);
    heading->addWidget(step_title_);
    return heading;
}

QWidget* LessonPanel::make_status() {
    status_text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_text_->setWordWrap(true);
    auto* column = new QVBoxLayout(status_);
    column->setContentsMargins({});
    column->addWidget(status_text_);
    column->addWidget(progress_);
    column->addWidget(retry_button_, 0, Qt::AlignLeft);
    return status_;
}

QLayout* LessonPanel::make_controls() {
    steps_->setToolTip(steps_->accessibleName());
    steps_->setPopupMode(QToolButton::InstantPopup);
    steps_->setMenu(new QMenu(steps_));
    connect(steps_->menu(), &QMenu::aboutToShow, this, &LessonPanel::list_steps);
    auto* row = new QHBoxLayout;
    row->addWidget(step_button(back_, Emphasis::ordinary), 1);
    row->addWidget(steps_, 1, Qt::AlignCenter);
    row->addWidget(step_button(next_, Emphasis::primary), 1);
    return row;
}

bool LessonPanel::is_at_last_step() const {
    return runner_->position() + 1 == runner_->lesson().steps.size();
}

void LessonPanel::list_steps() {
    steps_->menu()->clear();
    const std::vector<LessonStep>& steps = runner_->lesson().steps;
    for (std::size_t position = 0; position < steps.size(); ++position) {
        QAction* action = steps_->menu()->addAction(to_qt(steps[position].title).replace("&", "&&"), this,
                                                    [this, position] { runner_->go_to(position); });
        action->setCheckable(true);
        action->setChecked(position == runner_->position());
    }
}

void LessonPanel::show_step() {
    const Lesson& lesson = runner_->lesson();
    const LessonStep& step = lesson.steps[runner_->position()];
    lesson_title_->setText(to_qt(lesson.title));
    step_title_->setText(to_qt(step.title));
    text_->show_step(step, {});
    steps_->setText(tr("%1 of %2").arg(count_text(runner_->position() + 1), count_text(lesson.steps.size())));
    next_->setIconText(is_at_last_step() ? tr("Finish") : tr("Next"));
    for (QAction* action : {next_, retry_, leave_}) {
        action->setEnabled(true);
    }
    back_->setEnabled(runner_->position() > 0);
    status_->hide();
    show();

    setAccessibleDescription(step_title_->text());
    QAccessibleEvent change(this, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&change);
}

void LessonPanel::show_progress(const Progress& progress) {
    status_text_->setText(progress_text(progress));
    set_text_role(*status_text_, TextRole::muted);
    show_share(*progress_, progress);
    progress_->show();
    retry_button_->hide();
    status_->show();
}

void LessonPanel::show_failure() {
    status_text_->setText(tr("This step could not be shown."));
    set_text_role(*status_text_, TextRole::error);
    progress_->hide();
    retry_button_->show();
    status_->show();
}

void LessonPanel::put_away() {
    steps_->menu()->close();
    for (QAction* action : {back_, next_, retry_, leave_}) {
        action->setEnabled(false);
    }
    hide();
}

void LessonPanel::showEvent(QShowEvent* /*event*/) {
    qApp->installEventFilter(this);
}

void LessonPanel::hideEvent(QHideEvent* /*event*/) {
    qApp->removeEventFilter(this);
}

/// A presenter's remote has only these two keys, so no editor on a page may keep them for itself.
bool LessonPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_PageUp && key->key() != Qt::Key_PageDown)) {
        return false;
    }
    event->ignore();
    return true;
}

} // namespace verbena
