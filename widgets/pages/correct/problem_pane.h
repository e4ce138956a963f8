// The checks of the open text, run as it is typed. One of its problems is current: keys go to it, or dismiss it.
#pragma once

#include "desk/desk.h"
#include "desk/sitting.h"

#include <QTimer>
#include <QWidget>

namespace verbena {

class NoteList;

class ProblemPane : public QWidget {
    Q_OBJECT

public:
    ProblemPane(const Desk& desk, Sitting& sitting);

    /// Of the words as they are typed, but for the last moment. Empty until the checks are ready.
    const Inspection& inspection() const { return inspection_; }
    /// Null if there are no problems.
    const TextProblem* current() const;

Q_SIGNALS:
    /// The problems are others, or another is current.
    void changed();
    /// The user asked to go to these words of the current problem.
    void visited(verbena::TextRange words);

private:
    void inspect();
    void catch_up();
    void show_problems(int row);
    void visit_next(int step);
    void visit(int row, std::size_t range);
    void dismiss();
    void restore();

    const Desk* desk_;
    Sitting* sitting_;
    Inspection inspection_;
    NoteList* list_;
    QAction* next_;
    QAction* previous_;
    QAction* dismiss_;
    QAction* restore_;
    /// Which of the current problem's words were gone to last, if any.
    std::optional<std::size_t> visited_range_;
    QTimer pause_;
};

} // namespace verbena
