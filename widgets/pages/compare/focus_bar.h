// Chooses which system is held against which baseline under which metric, and says how that comes out.
#pragma once

#include "comparing/state/standings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace verbena {

class FocusBar : public QWidget {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    FocusBar(Standings& standings, QWidget& page);

Q_SIGNALS:
    void entries_requested(const verbena::Visit& visit);

private:
    void show_focus();
    void show_verdict();

    Standings* standings_;
    QComboBox* system_;
    QComboBox* baseline_;
    QComboBox* metric_;
    QAction* swap_;
    QToolButton* verdict_;
};

} // namespace verbena
