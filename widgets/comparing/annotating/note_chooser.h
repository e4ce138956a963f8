// Narrows entries to those with a star, a note, or tags of a category.
#pragma once

#include "comparing/state/standings.h"

#include <QComboBox>

namespace verbena {

class NoteChooser : public QComboBox {
    Q_OBJECT

public:
    explicit NoteChooser(const Standings& standings);

    /// None for the first item, which narrows nothing.
    std::optional<NoteFilter> filter() const;

Q_SIGNALS:
    void filter_changed();

private:
    void list_filters();

    const Standings* standings_;
    /// By item.
    std::vector<std::optional<NoteFilter>> filters_{std::nullopt};
};

} // namespace verbena
