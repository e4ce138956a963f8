// The page's exports, which follow the tab in front.
#pragma once

#include "comparing/state/compare_tab.h"

namespace verbena {

class ExportActions : public QObject {
    Q_OBJECT

public:
    /// The actions become `page`'s. `notes` says which notes the user is looking at.
    ExportActions(const Standings& standings, std::function<NoteChoice()> notes, QWidget& page);

    /// A button whose menu has the exports, and then `extra`.
    QWidget* make_button(QAction* extra) const;
    void follow(const CompareTab& tab);

private:
    void ask_about(std::optional<TableChoice> table);
    void enable();

    const Standings* standings_;
    std::function<NoteChoice()> notes_;
    QWidget* page_;
    QAction* table_;
    QAction* chart_;
    QAction* report_;
    const CompareTab* tab_ = nullptr;
};

} // namespace verbena
