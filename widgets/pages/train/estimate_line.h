// The estimate in a line, for the place above the Start button.
#pragma once

#include "pages/train/estimate_view.h"

class QToolButton;

namespace verbena {

class EstimateLine : public QWidget {
    Q_OBJECT

public:
    /// Its button triggers `show_details`.
    explicit EstimateLine(QAction* show_details);

    void show_outlook(const Outlook& outlook);

private:
    QLabel* summary_;
    QToolButton* details_;
};

} // namespace verbena
