// A bar from zero for each row, with its error bar: systems' scores, or the gains and losses of one against another.
#pragma once

#include "charts/plot.h"

#include <vector>

namespace verbena {

struct IntervalRow {
    QString name;
    /// Muted, after the name.
    QString detail;
    Reading reading;
    /// For `series_color`. A bar without one is grey.
    std::optional<std::size_t> color;
    /// At the right edge.
    QString value_text;
    QString tooltip;
};

/// A value to measure the bars against, such as a published score.
struct ReferenceLine {
    QString name;
    double value = 0;
};

struct Intervals {
    QString value_title;
    /// Below the rows' details.
    QString detail_title;
    std::vector<IntervalRow> rows;
    std::vector<ReferenceLine> lines;
    /// Above the bars, at either side of zero: what a bar on that side means.
    QString left_legend;
    QString right_legend;
};

/// Each row is a mark. The plot grows as tall as its rows need.
class IntervalPlot : public Plot {
    Q_OBJECT

public:
    explicit IntervalPlot(QWidget* parent = nullptr) : Plot(parent) {}

    const Intervals& intervals() const { return intervals_; }
    void set_intervals(Intervals intervals);

    std::size_t mark_count() const override { return intervals_.rows.size(); }
    QPointF place_of(std::size_t mark) const override { return row_room(mark).center(); }

protected:
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override { return intervals_.rows.at(mark).tooltip; }
    std::optional<std::size_t> mark_at(QPointF place) const override;

private:
    /// A tall plot may be scrolled, so it has ticks at its top too.
    bool is_tall() const;
    double legend_height() const;
    double row_height() const;
    /// The whole width of the widget.
    QRectF row_room(std::size_t row) const;
    QRectF bar_area() const;
    void draw_row(QPainter& painter, std::size_t index, const QRectF& area, const Scale& scale) const;
    void draw_legends(QPainter& painter, const QRectF& area, const Scale& scale) const;

    Intervals intervals_;
    Extent extent_;
    double name_width_ = 0;
    double detail_width_ = 0;
    double value_width_ = 0;
};

} // namespace verbena
