// The versions of one thing side by side, with the words that differ marked, and a button under each to take it.
#pragma once

#include "teamwork/questions.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTextEdit;

namespace verbena {

class VersionsRow : public QWidget {
    Q_OBJECT

public:
    VersionsRow();

    /// The cards stay, so the focus does too, and Space answers one question after another.
    void set_versions(std::span<const ShownVersion> versions);

Q_SIGNALS:
    void chosen(std::size_t version);

private:
    struct Card {
        QWidget* frame;
        QLabel* title;
        QTextEdit* text;
        QPushButton* button;
    };

    void add_card();

    std::vector<Card> cards_;
};

} // namespace verbena
