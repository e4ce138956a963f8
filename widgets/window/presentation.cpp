#include "window/presentation.h"

#include "controls/buttons.h"
#include "style/colors.h"
#include "style/theme.h"
#include "style/type_size.h"
#include "window/lesson_actions.h"
#include "window/page_stack.h"
#include "window/workspace.h"

#include <algorithm>

namespace verbena {
namespace {

/// A projector makes every window as large as its screen, so a larger window needs larger type for the same effect.
double presentation_scale(const QWidget& window) {
    constexpr QSizeF least_room(960, 540);
    return std::clamp(std::min(window.width() / least_room.width(), window.height() / least_room.height()), 4.0 / 3,
                      2.5);
}

} // namespace

QAction* add_presentation_action(QWidget& window, PageStack& pages, Workspace& workspace, LessonActions& lessons,
                                 std::function<void()> then) {
    QAction* action = add_action(window, {.id = "view.presentation",
                                          .text = QObject::tr("Presentation mode"),
                                          .shortcut = Qt::Key_F11,
                                          .menu = MenuId::view});
    action->setCheckable(true);
    const auto toggle = [action, &window, &pages, &workspace, &lessons, then = std::move(then)](bool is_on) {
        // Its result would go to a page that is no longer there.
        if (const Task* task = workspace.awaited_task(); task != nullptr) {
            action->setChecked(!is_on);
            const QString refusal = QObject::tr("Wait for “%1” to end, or cancel it, before the type changes size.");
            Q_EMIT workspace.announced(refusal.arg(task->title()), Severity::warning);
            return;
        }
        const PageStack::Scratch scratch = pages.scratch();
        pages.remake_pages([&] {
            set_type_scale(is_on ? presentation_scale(window) : 1);
            apply_theme(is_dark_theme() ? Theme::dark : Theme::light);
        });
        then();
        lessons.show_step_again([&pages, scratch] { pages.restore(scratch); });
    };
    QObject::connect(action, &QAction::triggered, &window, toggle);
    return action;
}

} // namespace verbena
