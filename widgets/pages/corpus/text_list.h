// The selected entry's texts: those in the chosen language, then the English, and on request all others.
#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace verbena {

class TextRow;

/// Its `actions()` add, remove and reject texts.
class TextList : public QWidget {
    Q_OBJECT

public:
    explicit TextList(Document& document, QWidget* parent = nullptr);

private:
    void act_on_focused_row(QAction& action, void (TextRow::*act)());
    void show_texts();
    void add_text();
    TextRow* focused_row() const;

    Document* document_;
    QAction* add_;
    QAction* remove_;
    QAction* reject_;
    QAction* all_languages_;
    QLabel* none_;
    QScrollArea* scroller_;
    QVBoxLayout* column_;
    /// Rows are reused and never deleted, since one may be in the middle of handling a click.
    std::vector<TextRow*> rows_;
};

} // namespace verbena
