// The user's tags, counted by system and category, and listed with the stars and notes.
#pragma once

#include "comparing/state/compare_tab.h"

namespace verbena {

class NoteChooser;

class ErrorsTab : public CompareTab {
    Q_OBJECT

public:
    /// Its actions become `page`'s. While there are no notes, it offers `start_reading`.
    ErrorsTab(Standings& standings, QWidget& page, QAction* start_reading);

    TableChoice table() const override { return ReportPart::notes; }
    /// Which notes it lists: those of the document's language and filter, narrowed as the user chose here.
    NoteChoice choice() const;

protected:
    void compute() override;

private:
    void offer_categories(QPoint place);

    FigureTable* counts_;
    FigureTable* list_;
    NoteChooser* chooser_;
    QStackedLayout* counts_or_advice_;
};

} // namespace verbena
