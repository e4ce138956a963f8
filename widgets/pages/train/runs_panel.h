// The project's runs, the selected one in full, and what can be done with it.
#pragma once

#include "document/document.h"

#include <QStackedWidget>

class QLabel;

namespace verbena {

class RunsModel;
class RunView;
class TableView;

class RunsPanel : public QStackedWidget {
    Q_OBJECT

public:
    /// The panel's actions become `page`'s.
    RunsPanel(Document& document, QWidget& page);

    void select(const RunFolder& run);

private:
    QWidget* make_content();
    /// Null if there are no runs.
    const RunFollower* selected() const;
    void restore_selection();
    void show_selected();
    void stop();
    void generate();

    Document* document_;
    QAction* stop_;
    QAction* generate_;
    QAction* export_chart_;
    QAction* export_scores_;
    RunsModel* model_;
    TableView* table_;
    QLabel* title_;

    RunView* view_;
    /// Outlasts a reset of the table.
    fs::path selected_;
    bool is_generating_ = false;
};

} // namespace verbena
