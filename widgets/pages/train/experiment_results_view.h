// An experiment's table of scores above its queue of cells.
#pragma once

#include "actions/recipes/experiment.h"
#include "document/document.h"

#include <QStackedWidget>

class QLabel;

namespace verbena {

class TextTable;

class ExperimentResultsView : public QStackedWidget {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    ExperimentResultsView(Document& document, QWidget& page);

    void show_cells(std::vector<ExperimentCell> cells);

private:
    void show_queue();
    void show_failure(std::size_t row);

    Document* document_;
    QAction* copy_;
    QAction* export_;
    QAction* compare_;
    TextTable* table_;
    QLabel* notes_;
    TextTable* queue_;
    QLabel* failure_;
    std::vector<ExperimentCell> cells_;
};

} // namespace verbena
