#include "comparing/groups/plots_tab.h"

#include "charts/scatter_plot.h"
#include "charts/trend_plot.h"
#include "comparing/groups/group_views.h"
#include "comparing/state/score_display.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

struct Plotted {
    Trends trends;
    std::vector<Figure> trend_figures;
    Scatter scatter;
};

void plot_sizes(const Matchup& matchup, Plotted& plotted, const Monitor& monitor) {
    const std::vector<RankedGroup> sizes = rank_groups(matchup, std::array{Grouping::size}, {});
    prepare_groups(sizes, monitor);
    plotted.trends = {.step_title = PlotsTab::tr("Triples in the entry"),
                      .value_title = metric_with_direction(matchup.metric)};
    for (const RankedGroup& size : sizes) {
        plotted.trends.steps.append(size.name);
    }
    for (std::size_t system = 0; system < matchup.ranking->systems(); ++system) {
        TrendLine line{.name = matchup.name_of(system),
                       .color = matchup.colors.at(system),
                       .stands_out = system == matchup.system || system == matchup.baseline};
        for (const RankedGroup& size : sizes) {
            const Figure& figure = plotted.trend_figures.emplace_back(
                score_figure(matchup, size.ranking, system, matchup.metric, size.title));
            line.points.push_back(
                {.reading = reading_of(size.ranking.estimate(system, matchup.metric)), .tooltip = figure.tooltip});
        }
        plotted.trends.lines.push_back(std::move(line));
    }
}

QPointF point_of(const Matchup& matchup, std::size_t segment) {
    const auto score_of = [&](std::size_t system) {
        return matchup.board().systems.at(system).find(matchup.metric)->of_segment(segment).value_or(0);
    };
    return {score_of(*matchup.baseline), score_of(matchup.system)};
}

QString describe_point(const Matchup& matchup, std::size_t segment) {
    const Scoreboard& board = matchup.board();
    const auto line_of = [&](std::size_t system, double score) {
        return PlotsTab::tr("%1, %2: %3")
            .arg(matchup.name_of(system), score_text(score), to_qt(board.request.systems.at(system).texts.at(segment)));
    };
    const QPointF point = point_of(matchup, segment);
    return QStringList{entry_title(board.entries.at(segment)), line_of(matchup.system, point.y()),
                       line_of(*matchup.baseline, point.x())}
        .join(u'\n');
}

Scatter scatter_of(const Matchup& matchup) {
    Scatter scatter{.lower_is_better = lower_is_better(matchup.metric), .tooltip = [matchup](std::size_t point) {
                        return describe_point(matchup, matchup.ranking->segments().at(point));
                    }};
    for (const std::size_t segment : matchup.ranking->segments()) {
        scatter.points.push_back(point_of(matchup, segment));
    }
    const auto side_of = [&](std::size_t system, TestVerdict verdict) {
        const double sign = (verdict == TestVerdict::better) != scatter.lower_is_better ? 1 : -1;
        const auto wins =
            std::ranges::count_if(scatter.points, [sign](QPointF point) { return sign * (point.y() - point.x()) > 0; });
        return ScatterSide{
            .title = PlotsTab::tr("%1 of %2").arg(metric_text(matchup.metric), matchup.name_of(system)),
            .legend =
                PlotsTab::tr("%1 for %2").arg(entries_text(static_cast<std::size_t>(wins)), matchup.name_of(system)),
            .color = *matchup.winner_color(verdict)};
    };
    scatter.x = side_of(*matchup.baseline, TestVerdict::worse);
    scatter.y = side_of(matchup.system, TestVerdict::better);
    return scatter;
}

} // namespace

PlotsTab::PlotsTab(Standings& standings)
    : CompareTab(standings),
      trends_(new TrendPlot),
      scatter_(new ScatterPlot),
      scatter_section_(titled_section(tr("Entry by entry"),
                                      framed(named(scatter_, "scatter_plot", tr("Each entry's two scores"))),
                                      {plain_label(tr("Click a point, or drag around several"), TextRole::muted)})) {
    QWidget* sizes =
        titled_section(tr("By triple count"), framed(named(trends_, "size_plot", tr("Score against triple count"))));
    auto* column = new QVBoxLayout;
    column->addWidget(split_panes("plots_splitter", Qt::Horizontal,
                                  {{.widget = sizes, .share = 54}, {.widget = scatter_section_, .share = 46}}));
    set_content(column);

    connect(&standings, &Standings::matchup_changed, this, &PlotsTab::outdate);
    connect(trends_, &Plot::mark_opened, this,
            [this](std::size_t mark) { Q_EMIT entries_requested(trend_figures_.at(mark).visit()); });
    connect(scatter_, &Plot::mark_opened, this, [this](std::size_t point) { open_points({point}); });
    connect(scatter_, &ScatterPlot::points_enclosed, this, &PlotsTab::open_points);
}

void PlotsTab::compute() {
    const Matchup* current = matchup_or_excuse();
    if (current == nullptr) {
        return;
    }
    const auto work = [matchup = *current](const Monitor& monitor) {
        Plotted plotted{.scatter = matchup.baseline ? scatter_of(matchup) : Scatter()};
        plot_sizes(matchup, plotted, monitor);
        return plotted;
    };
    work_out(work, [this, matchup = *current](Plotted plotted) {
        shown_ = matchup;
        trend_figures_ = std::move(plotted.trend_figures);
        trends_->set_trends(std::move(plotted.trends));
        scatter_->set_scatter(std::move(plotted.scatter));
        scatter_section_->setVisible(matchup.baseline.has_value());
        show_content();
    });
}

void PlotsTab::open_points(const std::vector<std::size_t>& points) {
    std::vector<std::size_t> segments;
    double lead = 0;
    for (const std::size_t point : points) {
        segments.push_back(shown_.ranking->segments().at(point));
        lead += scatter_->scatter().points.at(point).y() - scatter_->scatter().points.at(point).x();
    }
    Visit visit = shown_.visit(tr("Picked from the plot"), segments, shown_.system);
    visit.order = (lead < 0) != lower_is_better(shown_.metric) ? EntryOrder::losses : EntryOrder::gains;
    Q_EMIT entries_requested(visit);
}

} // namespace verbena
