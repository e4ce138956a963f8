// The Experiments view: a grid to set up, and its queue and table.
#pragma once

#include "actions/recipes/experiment.h"
#include "document/document.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace verbena {

class CommandView;
class ExperimentForm;
class ExperimentResultsView;
class TaskView;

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
    QAction* stop_;
    ExperimentForm* form_;
    CommandView* command_;
    QLabel* size_;
    TaskView* task_view_;
    ExperimentResultsView* results_;
    QPointer<Task> task_;
};

} // namespace verbena
