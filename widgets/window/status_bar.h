// What goes on in the background, and whether all is saved.
#pragma once

#include "document/document.h"

#include <QStatusBar>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace verbena {

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Tasks& tasks, QWidget* parent = nullptr);

    /// Null while no project is open.
    void set_document(Document* document);

private:
    void add_task(Task* task);
    void show_training();
    void stop_training();
    void show_save_state();

    Document* document_ = nullptr;
    QHBoxLayout* row_;
    QWidget* training_;
    QLabel* training_text_;
    QToolButton* stop_;
    QLabel* save_state_;
};

} // namespace verbena
