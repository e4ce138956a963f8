// A plot whose marks are tiles of text, which are laid out again when its size or its font changes.
#pragma once

#include "charts/plot.h"

#include <vector>

namespace verbena {

class TiledPlot : public Plot {
    Q_OBJECT

public:
    std::size_t mark_count() const override { return tiles_.size(); }
    QPointF place_of(std::size_t mark) const override { return tiles_.at(mark).center(); }

protected:
    TiledPlot() : Plot(nullptr) {}

    static constexpr double corner_radius = 4;

    /// A tile for each mark. It also sets the least size that they need.
    virtual std::vector<QRectF> lay_out() = 0;
    /// Call it when the marks have been replaced.
    void retile();
    const std::vector<QRectF>& tiles() const { return tiles_; }

    std::optional<std::size_t> mark_at(QPointF place) const override;
    bool event(QEvent* event) override;

    /// The accent colour, the stronger the greater `share` is, from 0 to 1. Text stays legible on it.
    QColor heat_color(double share) const;
    double bold_width_of(const QString& text) const;
    void draw_bold_label(QPainter& painter, const QRectF& room, const QString& text, const QColor& color) const;
    /// Around the mark that the pointer or the keys have reached.
    void draw_halo(QPainter& painter, std::optional<std::size_t> lit) const;

private:
    QFont bold_font() const;

    std::vector<QRectF> tiles_;
};

} // namespace verbena
