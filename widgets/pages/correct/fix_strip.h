// After a correction, offers to make it in other texts too. The offer stays while the annotator moves on.
#pragma once

#include "correcting/fix_offers.h"
#include "desk/desk.h"
#include "desk/sitting.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace verbena {

class MarkedText;

class FixStrip : public QWidget {
    Q_OBJECT

public:
    FixStrip(const Desk& desk, Sitting& sitting, const MarkedText& editor);

private:
    void look_for_fixes();
    void show_offer();
    void fix_once();
    void open_dialog();
    void drop_offer();

    const Desk* desk_;
    Sitting* sitting_;
    const MarkedText* editor_;
    QLabel* sentence_;
    QAction* fix_;
    QAction* drop_;
    QToolButton* drop_button_;
    /// The first is shown.
    std::vector<FixOffer> offers_;
    TextKey offered_for_;
    /// Those that were made or turned down are not offered again.
    std::vector<Fix> settled_;
    QPointer<Task> search_;
    bool opens_when_found_ = false;
};

} // namespace verbena
