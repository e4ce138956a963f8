// The views of one run: its losses, its other curves, its sample outputs, its settings and its log.
#pragma once

#include "document/document.h"

#include <QWidget>

class QPlainTextEdit;
class QStackedWidget;

namespace verbena {

class CurveChart;
class LineChart;
class RunDetailsView;
class SamplesView;
class Segmented;

class RunTabs : public QWidget {
    Q_OBJECT

public:
    /// The views' actions become `page`'s.
    RunTabs(Document& document, QWidget& page);

    void show_run(const RunFollower& run);

    /// The one in view, or else that of the losses.
    LineChart& chart() const;
    LineChart& score_chart() const { return *score_chart_; }

private:
    enum class Tab : std::uint8_t { loss, learning_rate, speed, memory, samples, settings, log };

    void show_tab();
    void show_losses();
    void show_log();

    Segmented* tabs_;
    QStackedWidget* views_;
    QWidget* losses_;
    LineChart* loss_chart_;
    LineChart* score_chart_;
    CurveChart* curve_chart_;
    SamplesView* samples_;
    RunDetailsView* details_;
    QPlainTextEdit* log_;
    std::optional<RunFollower> run_;
};

} // namespace verbena
