// Presentation mode: large type on every page, for a projector.
#pragma once

#include <functional>

class QAction;
class QWidget;

namespace verbena {

class LessonActions;
class PageStack;
class Workspace;

/// Adds the action that switches it to `window`'s. `then` is called after each switch.
QAction* add_presentation_action(QWidget& window, PageStack& pages, Workspace& workspace, LessonActions& lessons,
                                 std::function<void()> then);

} // namespace verbena
