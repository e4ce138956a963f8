// What the open text is judged against: its triples, its English source, and the machine's words with the changes.
#pragma once

#include "desk/sitting.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace verbena {

class MarkedText;
class ProblemPane;

class SourcePane : public QWidget {
    Q_OBJECT

public:
    SourcePane(Sitting& sitting, const ProblemPane& problems);

private:
    void show_text();
    void show_triples(const DeskText& text);
    void show_english(const DeskText& text);
    void show_changes();
    void switch_source();

    Sitting* sitting_;
    const ProblemPane* problems_;
    MarkedText* triples_;
    MarkedText* english_;
    MarkedText* machine_;
    QLabel* entry_note_;
    QLabel* source_note_;
    QAction* switch_;
    QToolButton* switch_button_;
};

} // namespace verbena
