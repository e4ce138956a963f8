// What all charts share: the theme's colours, titled axes, a legend, tooltips, and saving as a picture.
#pragma once

#include <QChartView>

#include <filesystem>

class QAbstractAxis;

namespace verbena {

/// Every text that a chart is given is plain text.
class ChartView : public QChartView {
    Q_OBJECT

public:
    /// Writes the chart as it looks now. The file's extension chooses PNG, SVG or PDF.
    void save_picture(const std::filesystem::path& file);
    /// Asks the user for the file.
    void export_picture();

Q_SIGNALS:
    void export_failed(const QString& reason);

protected:
    ChartView(Qt::Alignment legend_side, QWidget* parent);

    /// Qt Charts reads every label as HTML.
    static QString as_label(const QString& text) { return text.toHtmlEscaped(); }

    void add_axis(QAbstractAxis* axis, Qt::Alignment side);
    void add_series(QAbstractSeries* series);
    /// An empty text hides the tooltip.
    void show_tooltip(const QString& text);

    /// Gives the series the current theme's colours.
    virtual void color_series() = 0;

    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void color_frame();
};

} // namespace verbena
