// How many texts have each share of their yardstick, with a threshold that can be dragged.
#pragma once

#include "charts/plot.h"

#include <span>

namespace verbena {

/// A bar is a mark. It stands for the shares from `mark * bar_width` on; the last one also for all above.
class ShareHistogram : public Plot {
    Q_OBJECT

public:
    static constexpr double bar_width = 0.05;

    /// The axis runs from 0 to `highest`.
    ShareHistogram(QString title, double highest, QWidget* parent = nullptr);

    void set_shares(std::span<const double> shares);
    void set_threshold(double threshold);

    std::size_t bar_of(double share) const;
    double x_of(double share) const;

    std::size_t mark_count() const override { return counts_.size(); }
    QPointF place_of(std::size_t mark) const override;

Q_SIGNALS:
    void threshold_dragged(double threshold);

protected:
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override;
    std::optional<std::size_t> mark_at(QPointF place) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF bar_area() const;
    Scale count_scale() const;
    QRectF bar_rect(std::size_t bar) const;
    double share_at(QPointF place) const;
    bool is_at_threshold(QPointF place) const;
    void draw_share_axis(QPainter& painter) const;
    void draw_threshold(QPainter& painter) const;

    QString title_;
    double highest_;
    double threshold_ = 0;
    std::vector<std::size_t> counts_;
    bool is_dragging_ = false;
};

} // namespace verbena
