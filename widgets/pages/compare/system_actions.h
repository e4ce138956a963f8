// The actions that bring systems in, and those on the one that is selected in the table.
#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace verbena {

class ScoresTab;
class ScoreTable;
class Standings;

struct System;

class SystemActions : public QObject {
    Q_OBJECT

public:
    /// The actions become `page`'s, and those on the selected system also its table's.
    SystemActions(Standings& standings, ScoresTab& scores, QWidget& page);

    QAction* import_action() const { return import_; }
    QAction* generate_action() const { return generate_; }
    QAction* submission_action() const { return submission_; }

private:
    void add_table_actions(ScoresTab& scores);
    void ask_to_import();
    void ask_to_import_folder();
    void ask_to_generate();
    void ask_to_submit();
    void ask_to_export(const System& system);
    void rename(const System& system, const QString& name);
    void follow_selection();

    Standings* standings_;
    ScoreTable* table_;
    QWidget* page_;
    QAction* import_;
    QAction* generate_;
    QAction* submission_ = nullptr;
};

} // namespace verbena
