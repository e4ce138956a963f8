// The selected entry: the verdicts on its triples, its references, what each system made of it, and the user's notes on
// it.
#pragma once

#include "comparing/reading/shown_texts.h"
#include "document/pending_edit.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace verbena {

class TextPane;
class VerdictGrid;

class EntryReader : public QWidget {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    EntryReader(Standings& standings, QWidget& page);

    /// Whose texts come first, and a wording to highlight in them.
    void set_focus(const Focus& focus, const QString& wording);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void lay_out(QWidget& page);
    void reload();
    void light_triple();
    void show_notes();
    bool store_note();

    Standings* standings_;
    Focus focus_;
    QString wording_;
    /// The one that is shown.
    std::optional<EntryId> entry_;
    QLabel* title_;
    QComboBox* highlighting_;
    QAction* star_;
    VerdictGrid* grid_;
    TextPane* references_;
    TextPane* outputs_;
    QLineEdit* note_;
    PendingEdit typed_note_;
};

} // namespace verbena
