#include "actions/comparing/plots.h"

#include "actions/comparing/fact_tables.h"
#include "actions/comparing/table_wording.h"
#include "analysis/published.h"
#include "reports/svg_chart.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<PlottedLevel> published_levels(const Ranking& ranking, MetricKind metric) {
    const ScoreRequest& request = ranking.board().request;
    std::vector<PlottedLevel> levels;
    for (const PublishedResult& result : published_results(request.language)) {
        if (result.metric == metric && !why_not_comparable(result, ranking.segments().size(), request.profile)) {
            levels.push_back(
                {.name = worded(result.caveat.empty() ? phrase("%1, published:") : phrase("%1, published: about"),
                                result.system),
                 .value = result.score});
        }
    }
    // The highest label comes first, so that no line crosses one.
    std::ranges::sort(levels, std::greater(), &PlottedLevel::value);
    if (levels.size() > 2) {
        levels.erase(levels.begin() + 1, levels.end() - 1);
    }
    return levels;
}

} // namespace

std::string ranking_chart(const Ranking& ranking, MetricKind metric, bool with_published) {
    ScorePlot plot{.value_title = long_title_of(metric)};
    for (const std::size_t system : ranking.order(metric)) {
        plot.series.push_back(
            {.name = ranking.name_of_system(system), .color = system, .values = {ranking.estimate(system, metric)}});
    }
    if (with_published) {
        plot.levels = published_levels(ranking, metric);
    }
    if (const auto ceiling = metric == MetricKind::coverage ? coverage_ceiling(ranking) : std::nullopt) {
        plot.levels.push_back({.name = worded(phrase("References:")), .value = *ceiling});
    }
    return bars_as_svg(plot);
}

std::string breakdown_chart(const Breakdown& breakdown, MetricKind metric) {
    ScorePlot plot{.value_title = long_title_of(metric), .group_title = title_of(breakdown.grouping).text()};
    for (const SystemScores& system : breakdown.groups.at(0).ranking.board().systems) {
        plot.series.push_back({.name = system.name, .color = plot.series.size()});
    }
    for (const auto& [name, ranking] : breakdown.groups) {
        plot.groups.push_back(name);
        for (std::size_t system = 0; system < ranking.systems(); ++system) {
            plot.series[system].values.push_back(ranking.estimate(system, metric));
        }
    }
    return breakdown.grouping == Grouping::size ? lines_as_svg(plot) : dots_as_svg(plot);
}

} // namespace verbena
