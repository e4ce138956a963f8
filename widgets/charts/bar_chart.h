// Bars in groups, such as each system's score in each category. A bar can be clicked.
#pragma once

#include "charts/chart_view.h"

#include <vector>

class QBarCategoryAxis;
class QBarSeries;
class QValueAxis;

namespace verbena {

struct Bar {
    double value = 0;
    QString tooltip;
};

/// The bars of one colour: one in each group.
struct BarRow {
    QString name;
    /// For `series_color`.
    std::size_t color = 0;
    std::vector<Bar> bars;
};

struct Bars {
    QString group_title;
    QString value_title;
    /// No two alike.
    QStringList groups;
    std::vector<BarRow> rows;
};

class BarChart : public ChartView {
    Q_OBJECT

public:
    explicit BarChart(QWidget* parent = nullptr);

    const Bars& bars() const { return bars_; }
    void set_bars(Bars bars);

Q_SIGNALS:
    void bar_clicked(std::size_t row, std::size_t group);

protected:
    void color_series() override;
    std::vector<Mark> marks() const override;
    void open_mark(std::size_t mark) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void add_row(std::size_t row);
    void fit_labels();

    Bars bars_;
    QBarSeries* series_;
    QBarCategoryAxis* group_axis_;
    QValueAxis* value_axis_;
};

} // namespace verbena
