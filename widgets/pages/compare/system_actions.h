// The actions that bring systems in, and those on the one that is selected in the table.
#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace verbena {

class ScoreTable;
class Standings;

struct System;

class SystemActions : public QObject {
    Q_OBJECT

public:
    /// The actions become `page`'s, and those on the selected system also `table`'s.
    SystemActions(Standings& standings, ScoreTable& table, QWidget& page);

    QAction* import_action() const { return import_; }
    QAction* generate_action() const { return generate_; }

private:
    void ask_to_import();
    void ask_to_generate();
    void ask_to_export();
    void rename(const System& system, const QString& name);
    void follow_selection();

    Standings* standings_;
    ScoreTable* table_;

    QWidget* page_;
    QAction* import_;
    QAction* generate_;
    QAction* rename_;
    QAction* hide_;
    QAction* export_;
    QAction* remove_;
};

} // namespace verbena
