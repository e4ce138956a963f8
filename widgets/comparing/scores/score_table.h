// A row for each system: whether it is shown, its scores, and what a reader of them should know.
#pragma once

#include "comparing/state/figure_table.h"
#include "comparing/state/standings.h"

namespace verbena {

class ScoreTable : public FigureTable {
    Q_OBJECT

public:
    static constexpr int name_column = 0;
    /// The chosen metrics follow it, and then the remarks.
    static constexpr int first_metric_column = 1;

    explicit ScoreTable(Standings& standings);

    std::optional<Contender> selected_system() const;
    /// Lets the user type over the selected system's name.
    void edit_name();

    /// The height that shows every row.
    int full_height() const;

Q_SIGNALS:
    void selected_system_changed();
    void rename_requested(const verbena::System& system, const QString& name);

private:
    void reload();

    Standings* standings_;
};

} // namespace verbena
