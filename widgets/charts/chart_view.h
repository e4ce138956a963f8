// What all charts share: the theme's colours, titled axes, a legend, tooltips, and saving as a picture.
#pragma once

#include <QChartView>

#include <filesystem>
#include <optional>
#include <vector>

class QAbstractAxis;

namespace verbena {

/// The arrow keys walk over its marks. Every text that a chart is given is plain text.
class ChartView : public QChartView {
    Q_OBJECT

public:
    /// Writes the chart as it looks now. The file's extension chooses PNG, SVG or PDF.
    void save_picture(const std::filesystem::path& file);
    /// Asks the user for the file.
    void export_picture();

protected:
    /// For an axis. With localized numbers, Qt Charts leaves a label empty unless its format names a precision.
    static constexpr auto shortest_label_format = "%.10g";

    struct Mark {
        /// By the axes.
        QPointF value;
        QString description;
    };

    ChartView(Qt::Alignment legend_side, QWidget* parent);

    /// Qt Charts reads every label as HTML.
    static QString as_label(const QString& text) { return text.toHtmlEscaped(); }

    void add_axis(QAbstractAxis* axis, Qt::Alignment side);
    void add_series(QAbstractSeries* series);
    /// An empty text hides the tooltip.
    void show_tooltip(const QString& text);

    /// Gives the series the current theme's colours.
    virtual void color_series() = 0;
    virtual std::vector<Mark> marks() const = 0;
    /// Enter was pressed on it.
    virtual void open_mark(std::size_t /*mark*/) {}

    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& room) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void color_frame();

    /// The mark that the keys have reached.
    std::optional<std::size_t> lit_;
};

} // namespace verbena
