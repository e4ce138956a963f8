// Says whether the shared filter narrows the scores, and brings up its controls from any tab.
#pragma once

#include "document/document.h"

#include <QWidget>

class QToolButton;

namespace verbena {

class FilterButton : public QWidget {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    FilterButton(Document& document, QWidget& page);

private:
    void pop_up();
    void show_filter();

    Document* document_;
    QAction* open_;
    QAction* clear_;
    QToolButton* clear_button_;
};

} // namespace verbena
