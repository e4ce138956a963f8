// The chart of a score beside that of coverage, or what stands in for them.
#pragma once

#include "pages/splits/study/study_figures.h"

#include <QStackedWidget>

namespace verbena {

class EmptyState;

/// Its `actions()` export the charts.
class StudyCharts : public QStackedWidget {
    Q_OBJECT

public:
    /// `start` is offered with an excuse.
    explicit StudyCharts(QAction* start);

    /// Coverage comes last. Without references, it is the only one.
    void show_charts(std::vector<StudyChart> charts);
    void show_excuse(const QString& sentence);

Q_SIGNALS:
    void entries_requested(const verbena::Visit& visit);

private:
    struct Panel {
        TrendPlot* plot = nullptr;
        QWidget* frame = nullptr;
        QAction* save = nullptr;
        std::vector<std::function<Visit()>> visits;
    };

    void set_up(Panel& panel, const QString& id, const QString& name, const QString& command);
    static void fill(Panel& panel, std::optional<StudyChart> chart);

    EmptyState* excuse_;
    Panel score_;
    Panel coverage_;
};

} // namespace verbena
