// The verdicts that an annotator gives the open text, and the steps through the queue.
#pragma once

#include "desk/queue_model.h"
#include "desk/sitting.h"

#include <QWidget>

namespace verbena {

class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(Sitting& sitting, const QueueModel& queue);

Q_SIGNALS:
    /// The user has moved to another text.
    void moved();

private:
    /// Gives the verdict, and opens the next text that wants one.
    void decide(ReviewVerdict verdict);
    void step(bool is_next);
    void follow_sitting();

    Sitting* sitting_;
    const QueueModel* queue_;
    QAction* back_ = nullptr;
};

} // namespace verbena
