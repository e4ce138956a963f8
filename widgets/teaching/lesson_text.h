// A step's Markdown, with its values set off in colour and its block quotes as cards. It loads and opens nothing.
#pragma once

#include "lessons/lesson.h"

#include <QTextEdit>

namespace verbena {

class LessonText : public QTextEdit {
    Q_OBJECT

public:
    explicit LessonText(QWidget* parent = nullptr);

    /// Without `values`, dots stand for them.
    void show_step(LessonStep step, std::vector<LiveValue> values);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void typeset();

    LessonStep step_;
    std::vector<LiveValue> values_;
};

} // namespace verbena
