// The project's runs: the selected one in full or several overlaid, and what can be done with them.
#pragma once

#include "document/document.h"
#include "queue/queue.h"

#include <QStackedWidget>

class QLabel;

namespace verbena {

class OverlayView;
class RunFigures;
class RunsModel;
class RunTabs;
class TableView;

class RunsPanel : public QStackedWidget {
    Q_OBJECT

public:
    /// The panel's actions become `page`'s.
    RunsPanel(Document& document, QWidget& page);

    void select(const RunFolder& run);

Q_SIGNALS:
    /// The user wants a new run that starts from this one's settings.
    void like_requested(const verbena::RunFolder& run);

private:
    QWidget* make_content();
    void connect_actions();
    /// Null unless just one is selected.
    const RunFollower* selected() const;
    void note_selection();
    void restore_selection();
    void show_selected();
    void show_actions();
    void control(JobControl control);
    void generate();
    void ask_to_delete();

    Document* document_;
    QAction* stop_;
    QAction* resume_;
    QAction* generate_;
    QAction* like_;
    QAction* overlay_;
    QAction* delete_;
    QAction* export_chart_;
    QAction* export_scores_;
    RunsModel* model_;
    TableView* table_;
    QLabel* title_;
    QStackedWidget* faces_;
    RunFigures* figures_;
    RunTabs* tabs_;
    OverlayView* overlaid_;
    /// Outlast a reset of the table.
    std::vector<fs::path> selected_;
    bool is_generating_ = false;
};

} // namespace verbena
