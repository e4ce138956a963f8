#include "pages/correct/verdict_bar.h"

#include "controls/buttons.h"

#include <QBoxLayout>

namespace verbena {

VerdictBar::VerdictBar(Sitting& sitting, const QueueModel& queue) : sitting_(&sitting), queue_(&queue) {
    const auto add = [this](const QString& name, const QString& text, const QString& icon, const QString& keys,
                            const auto& run) {
        QAction* action = add_action(
            *this, {.id = "correct." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
        // A key that is held down must not judge texts that nobody has read.
        action->setAutoRepeat(name == "next" || name == "previous");
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    QAction* approve =
        add("approve", tr("Approve"), "check", tr("Ctrl+Enter"), [this] { decide(ReviewVerdict::approved); });
    approve->setShortcuts({tr("Ctrl+Enter"), tr("Ctrl+Return")});
    QAction* needs_work =
        add("needs_work", tr("Needs work"), "warning", tr("Ctrl+U"), [this] { decide(ReviewVerdict::needs_work); });
    QAction* reject = add("reject", tr("Reject"), "reject", tr("Ctrl+R"), [this] { decide(ReviewVerdict::rejected); });
    add("reopen", tr("Take back the verdict"), {}, tr("Ctrl+Shift+R"),
        [this] { sitting_->store({.verdict = ReviewVerdict::none}); });
    QAction* next = add("next", tr("Next text"), "down", tr("Ctrl+Down"), [this] { step(true); });
    add("previous", tr("Previous text"), "up", tr("Ctrl+Up"), [this] { step(false); });
    back_ = add("back", tr("Back to the last text"), "back", tr("Alt+Left"), [this] {
        sitting_->go_back();
        Q_EMIT moved();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(tool_button(back_));
    row->addWidget(tool_button(next));
    row->addWidget(push_button(reject));
    row->addWidget(push_button(needs_work));
    row->addWidget(push_button(approve, Emphasis::primary));
    connect(&sitting, &Sitting::opened, this, &VerdictBar::follow_sitting);
    follow_sitting();
}

void VerdictBar::decide(ReviewVerdict verdict) {
    if (sitting_->store_and_open({.verdict = verdict}, queue_->next_after(sitting_->text()->key))) {
        Q_EMIT moved();
    }
}

void VerdictBar::step(bool is_next) {
    if (const std::optional<TextKey> neighbour = queue_->neighbour_of(sitting_->text()->key, is_next)) {
        sitting_->open(neighbour);
        Q_EMIT moved();
    }
}

void VerdictBar::follow_sitting() {
    for (QAction* action : actions()) {
        action->setEnabled(action == back_ ? sitting_->can_go_back() : sitting_->text().has_value());
    }
}

} // namespace verbena
