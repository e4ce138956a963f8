// What stands in for content that is not there yet: a sentence, and the one next step.
#pragma once

#include <QWidget>

class QLabel;

namespace verbena {

class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// `icon` is a name for `themed_icon`, or empty in a small space. A button offers `next_step`, if there is one.
    EmptyState(const QString& icon, const QString& sentence, QAction* next_step = nullptr, QWidget* parent = nullptr);

    void set_sentence(const QString& sentence);

private:
    QLabel* sentence_;
};

} // namespace verbena
