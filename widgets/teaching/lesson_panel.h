// The panel that stays beside the pages while a lesson runs: the step's text, and the way back and on.
#pragma once

#include "teaching/lesson_runner.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;

namespace verbena {

class LessonText;

class LessonPanel : public QFrame {
    Q_OBJECT

public:
    /// The panel is there while `runner` runs. Its actions join those of `window`, so their keys work on every page.
    LessonPanel(LessonRunner& runner, QWidget& window);

Q_SIGNALS:
    void leave_requested();
    /// From the same step, with what has failed made anew.
    void retry_requested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* make_heading();
    QWidget* make_status();
    QLayout* make_controls();
    bool is_at_last_step() const;
    void list_steps();
    void show_step();
    void show_progress(const Progress& progress);
    void show_failure();
    void put_away();

    LessonRunner* runner_;
    QAction* back_;
    QAction* next_;
    QAction* retry_;
    QAction* leave_;
    QLabel* lesson_title_;
    QLabel* step_title_;
    LessonText* text_;
    QWidget* status_;
    QLabel* status_text_;
    QProgressBar* progress_;
    QWidget* retry_button_;
    QToolButton* steps_;
};

} // namespace verbena
