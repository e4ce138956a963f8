// A row for each system: whether it is shown, its scores, and what a reader of them should know.
#pragma once

#include "comparing/state/figure_table.h"
#include "comparing/state/standings.h"

namespace verbena {

/// By system's name and metric. The tests of significance make them too slow for the window's thread.
using ScoreCells = std::map<std::pair<std::string, MetricKind>, Figure>;
ScoreCells score_cells(const Matchup& matchup, const Monitor& monitor);

class ScoreTable : public FigureTable {
    Q_OBJECT

public:
    static constexpr int name_column = 0;
    /// The chosen metrics follow it, and then the remarks.
    static constexpr int first_metric_column = 1;

    explicit ScoreTable(Standings& standings);

    void set_scores(ScoreCells scores);

    std::optional<Contender> selected_system() const;
    /// Lets the user type over the selected system's name.
    void edit_name();

Q_SIGNALS:
    void selected_system_changed();
    void rename_requested(const verbena::System& system, const QString& name);

private:
    void reload();

    Standings* standings_;
    ScoreCells scores_;
};

} // namespace verbena
