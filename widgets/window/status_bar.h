// What goes on in the background, and whether all is saved.
#pragma once

#include "document/document.h"

#include <QStatusBar>

class QHBoxLayout;
class QLabel;

namespace verbena {

class JobIndicator;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Tasks& tasks, QWidget* parent = nullptr);

    /// Null while no project is open.
    void set_document(Document* document);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void add_task(Task* task);
    void show_save_state();

    Document* document_ = nullptr;
    QHBoxLayout* row_;
    JobIndicator* jobs_;
    QLabel* save_state_;
};

} // namespace verbena
