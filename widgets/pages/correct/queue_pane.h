// The queue, worst first, with the shared filter above it. It decides which text is open.
#pragma once

#include "desk/queue_model.h"
#include "desk/sitting.h"

#include <QWidget>

class QComboBox;

namespace verbena {

class TableView;

class QueuePane : public QWidget {
    Q_OBJECT

public:
    QueuePane(Desk& desk, Sitting& sitting, QueueModel& model);

Q_SIGNALS:
    /// The user is done with the list, and wants to type.
    void left();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list_layers();
    void follow_scope();
    void follow_filter();
    void open_first();
    void show_open_text();

    Desk* desk_;
    Sitting* sitting_;
    QueueModel* model_;
    QComboBox* view_;
    QComboBox* layer_;
    TableView* table_;
};

} // namespace verbena
