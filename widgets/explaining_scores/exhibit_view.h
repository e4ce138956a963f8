// Texts with what a metric made of each piece, and a legend. Each mark has a sign as well as a colour.
#pragma once

#include "explaining/explanation.h"

#include <QTextEdit>

namespace verbena {

class ExhibitView : public QTextEdit {
    Q_OBJECT

public:
    ExhibitView();

    /// `meaning` is the sentence above the texts.
    void show_exhibit(const QString& meaning, Exhibit exhibit);

private:
    void redraw();

    QString meaning_;
    Exhibit exhibit_;
};

} // namespace verbena
