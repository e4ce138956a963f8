// Two groups of controls in one row, or in two where large type or a long language leaves no room for that.
#pragma once

#include <QWidget>

class QBoxLayout;

namespace verbena {

class FoldingRow : public QWidget {
public:
    /// The second group takes the room that is left.
    FoldingRow(QLayout* first, QLayout* second, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* first_;
    QLayout* second_;
    QBoxLayout* both_;
};

} // namespace verbena
