#include "pages/splits/study/study_charts.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"

#include <QBoxLayout>

namespace verbena {

StudyCharts::StudyCharts(QAction* start) : excuse_(new EmptyState("splits", {}, start)) {
    setObjectName("study_charts");
    set_up(score_, "splits.score_chart", tr("The score of each split"), tr("Export the chart of the score…"));
    set_up(coverage_, "splits.coverage_chart", tr("The coverage of each split"), tr("Export the chart of coverage…"));
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addWidget(score_.frame, 1);
    row->addWidget(coverage_.frame, 1);
    addWidget(in_card(excuse_));
    addWidget(both);
}

void StudyCharts::set_up(Panel& panel, const QString& id, const QString& name, const QString& command) {
    panel.plot = named(new TrendPlot, id, name);
    panel.frame = framed(panel.plot);
    panel.save = add_action(*this, {.id = id + ".export", .text = command, .icon = "export", .menu = MenuId::file});
    connect(panel.save, &QAction::triggered, panel.plot, &Plot::export_picture);
    connect(panel.plot, &Plot::mark_opened, this,
            [this, &panel](std::size_t mark) { Q_EMIT entries_requested(panel.visits.at(mark)()); });
    fill(panel, {});
}

void StudyCharts::fill(Panel& panel, std::optional<StudyChart> chart) {
    panel.frame->setHidden(!chart);
    panel.save->setEnabled(chart.has_value());
    if (chart) {
        panel.plot->set_trends(std::move(chart->trends));
        panel.visits = std::move(chart->visits);
    }
}

void StudyCharts::show_charts(std::vector<StudyChart> charts) {
    fill(score_, charts.size() > 1 ? std::optional(std::move(charts.front())) : std::nullopt);
    fill(coverage_, std::move(charts.back()));
    setCurrentIndex(1);
}

void StudyCharts::show_excuse(const QString& sentence) {
    fill(score_, {});
    fill(coverage_, {});
    excuse_->set_sentence(sentence);
    setCurrentIndex(0);
}

} // namespace verbena
