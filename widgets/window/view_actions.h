// The View and Help menus.
#pragma once

#include "style/theme.h"

class QWidget;

namespace verbena {

class PageStack;
class Workspace;

/// What the user last chose in the View menu.
Theme chosen_theme();

/// These add their actions to `window`'s.
void add_page_actions(QWidget& window, PageStack& pages, const Workspace& workspace);
void add_theme_actions(QWidget& window);
void add_help_actions(QWidget& window);

} // namespace verbena
