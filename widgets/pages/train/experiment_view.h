// The Experiments view: a grid to set up, and its queue and table.
#pragma once

#include "actions/recipes/experiment.h"
#include "document/document.h"

#include <QWidget>

class QLabel;

namespace verbena {

class CommandView;
class ErrandView;
class ExperimentForm;
class ExperimentResultsView;

class ExperimentView : public QWidget {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    ExperimentView(Document& document, QWidget& page);

Q_SIGNALS:
    void starting();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_state();
    void show_kept_results();
    void start();

    Document* document_;
    QAction* start_;
    ExperimentForm* form_;
    CommandView* command_;
    QLabel* size_;
    ErrandView* errand_;
    ExperimentResultsView* results_;
    fs::file_time_type results_time_;
};

} // namespace verbena
