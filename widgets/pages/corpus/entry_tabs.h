// The selected entry's triples as a table and as text, its links and its history, each with its own tools.
#pragma once

#include "document/document.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace verbena {

class TripleTable;

/// Its `actions()` are those of all tabs.
class EntryTabs : public QWidget {
    Q_OBJECT

public:
    explicit EntryTabs(Document& document, QWidget* parent = nullptr);

    /// Selects all of the table, so that typing or pasting replaces it.
    void offer_triples();

private:
    int add_tab(QWidget* content, const QString& title, const QString& explanation);
    void show_tab(int index);

    QTabBar* bar_;
    QStackedWidget* tools_;
    QStackedWidget* contents_;
    TripleTable* triples_;
};

} // namespace verbena
