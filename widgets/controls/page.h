// What the main window asks of a page.
#pragma once

#include <QWidget>

namespace verbena {

/// A page's `actions()` go into the menus and the command palette; their object names are their ids.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// False while what the page shows is still being worked out in the background.
    virtual bool is_ready() const { return true; }
};

} // namespace verbena
