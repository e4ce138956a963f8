// The shown systems' scores as bars: overall, or for each group of entries.
#pragma once

#include "charts/bar_chart.h"
#include "pages/compare/ranked_entries_model.h"
#include "pages/compare/standings.h"

namespace verbena {

enum class Breakdown : std::uint8_t { overall, category, size };

class ScoreChart : public BarChart {
    Q_OBJECT

public:
    ScoreChart(const Standings& standings, Breakdown breakdown, QWidget* parent = nullptr);

    /// The overall chart has a group for each metric; the others show this one.
    void set_metric(MetricKind metric);

Q_SIGNALS:
    /// A bar was clicked, and these are the entries behind it.
    void entries_requested(const verbena::Filters& filter, const verbena::Ranking& ranking);

private:
    /// What the bars of one group measure.
    struct Group {
        MetricKind metric{};
        /// All scored entries, if not set.
        std::optional<EntryGroup> entries;
    };

    void redraw();
    std::vector<Group> list_groups() const;
    static QString group_name(const Group& group);
    Bar bar_of(const std::string& system, const Group& group) const;
    void open_bar(std::size_t row, std::size_t group);

    const Standings* standings_;
    Breakdown breakdown_;
    MetricKind metric_ = default_metrics.front();
    std::vector<Group> groups_;
};

} // namespace verbena
