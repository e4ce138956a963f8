// The table of systems and their scores, as tall as its rows.
#pragma once

#include "controls/table_view.h"
#include "pages/compare/ranked_entries_model.h"
#include "pages/compare/score_table_model.h"

namespace verbena {

class ScoreSorter;

class ScoreTable : public TableView {
    Q_OBJECT

public:
    explicit ScoreTable(Standings& standings, QWidget* parent = nullptr);

    std::optional<Contender> selected_system() const;
    /// Lets the user type over the selected system's name.
    void edit_name();

    QSize sizeHint() const override;

Q_SIGNALS:
    void selected_system_changed();
    void rename_requested(const verbena::System& system, const QString& name);
    void entries_requested(const verbena::Filters& filter, const verbena::Ranking& ranking);

private:
    void fit_rows();
    void open_score(const QModelIndex& cell);

    ScoreTableModel* model_;
    ScoreSorter* sorter_;
};

} // namespace verbena
