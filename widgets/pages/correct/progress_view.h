// How far the correcting has come: texts done, pace, edit effort, and the estimate of the bad texts that are left.
#pragma once

#include "desk/desk.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace verbena {

class ProgressView : public QWidget {
    Q_OBJECT

public:
    explicit ProgressView(const Desk& desk);

private:
    void show_progress();

    const Desk* desk_;
    QProgressBar* bar_;
    QLabel* done_;
    QLabel* pace_;
    QLabel* estimate_;
    /// The figures go over every text, so they wait until the next text is on the screen.
    QTimer delay_;
};

} // namespace verbena
