// On which kinds of entries a system gains and loses.
#pragma once

#include "comparing/groups/group_views.h"
#include "comparing/state/compare_tab.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace verbena {

class Segmented;

class BreakdownTab : public CompareTab {
    Q_OBJECT

public:
    explicit BreakdownTab(Standings& standings);

    TableChoice table() const override { return groupings().front(); }

protected:
    void compute() override;

private:
    enum class Form : std::uint8_t { differences, scores, table };

    using RankedGroups = std::vector<RankedGroup>;

    std::vector<Grouping> groupings() const;
    std::size_t rows_in_view() const;
    void fill_table(const std::shared_ptr<const RankedGroups>& groups, std::size_t tested);
    void show_bars(GroupBars bars);
    void show_table(Figures figures);
    void show_pane(int pane, bool is_empty, const QString& summary);

    QComboBox* grouping_;
    Segmented* form_;
    QLabel* summary_;
    QStackedWidget* panes_;
    IntervalPlot* plot_;
    FigureTable* table_;
    /// By bar.
    std::vector<Figure> bar_figures_;
};

} // namespace verbena
