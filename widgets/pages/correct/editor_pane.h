// Where the correction is typed, with the marks of the checks, the language's letters and the comments.
#pragma once

#include "desk/sitting.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace verbena {

class LetterBar;
class MarkedText;
class ProblemPane;

class EditorPane : public QWidget {
    Q_OBJECT

public:
    EditorPane(const Document& document, Sitting& sitting, const ProblemPane& problems);

    MarkedText& editor() const { return *editor_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add_actions();
    void show_text();
    void show_comments();
    void show_marks();
    void replace_all(std::string_view words);

    const Document* document_;
    Sitting* sitting_;
    const ProblemPane* problems_;
    MarkedText* editor_;
    LetterBar* letters_;
    QLabel* state_;
    QLineEdit* comment_;
    QLabel* others_comments_;
};

} // namespace verbena
