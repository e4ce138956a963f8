// A chart of many marks that each stand for something to open. It paints itself, so that a redraw takes milliseconds.
#pragma once

#include "charts/scale.h"

#include <QWidget>

#include <filesystem>
#include <optional>

namespace verbena {

/// A value, and the interval around it. Without an interval, all three are equal.
struct Reading {
    double value = 0;
    double low = value;
    double high = value;
};

/// A mark is opened by a click, or by the arrow keys and Enter. Every text that a plot is given is plain text.
class Plot : public QWidget {
    Q_OBJECT

public:
    /// Writes the plot as it looks now. The file's extension chooses PNG, SVG or PDF.
    void save_picture(const std::filesystem::path& file) const;
    /// Asks the user for the file.
    void export_picture();

    virtual std::size_t mark_count() const = 0;
    /// Where a click opens the mark.
    virtual QPointF place_of(std::size_t mark) const = 0;

Q_SIGNALS:
    void mark_opened(std::size_t mark);
    /// The keys moved to a mark at this place, which whoever scrolls the plot should bring into view.
    void walked_to(QPoint place);

protected:
    explicit Plot(QWidget* parent);

    /// The room between the widget's edge and what is drawn.
    static constexpr double padding = 12;

    /// `lit` is the mark under the pointer, or the one that the keys have reached.
    virtual void draw(QPainter& painter, std::optional<std::size_t> lit) const = 0;
    virtual QString tooltip_of(std::size_t mark) const = 0;
    /// The nearest mark, if one is within reach.
    virtual std::optional<std::size_t> mark_at(QPointF place) const;

    /// Call it when the marks have been replaced.
    void marks_changed();

    double line_height() const;
    double width_of(const QString& text) const;
    /// The room that an axis needs beside the area, for its ticks and its title.
    double bottom_axis_height() const;
    double left_axis_width() const;
    void draw_bottom_axis(QPainter& painter, const QRectF& area, const Scale& scale, const QString& title) const;
    void draw_ticks_across(QPainter& painter, const Scale& scale, double top) const;
    void draw_bottom_title(QPainter& painter, const QRectF& area, const QString& title) const;
    void draw_left_axis(QPainter& painter, const QRectF& area, const Scale& scale, const QString& title) const;
    /// In one line, cut to fit `room`.
    void draw_label(QPainter& painter, const QRectF& room, Qt::Alignment side, const QString& text,
                    const QColor& color) const;
    static void draw_error_bar(QPainter& painter, const QLineF& interval, const QColor& color);
    QColor text_color() const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void light(std::optional<std::size_t> mark);

    std::optional<std::size_t> lit_;
};

/// `plot` in a frame, which scrolls where the plot needs more height than there is.
QWidget* framed(Plot* plot);

} // namespace verbena
