#include "experiment_support.h"

#include <QBarSeries>
#include <QTest>

namespace verbena {

void ExperimentTest::TearDown() {
    document.runs().refresh();
    for (const RunFollower& follower : document.runs().all()) {
        follower.run().request_stop();
    }
    EXPECT_TRUE(wait_until([this] {
        return std::ranges::none_of(document.runs().all(),
                                    [](const RunFollower& follower) { return is_active(follower.status().state); });
    }));
}

void click_bar(BarChart& chart, int row, int group) {
    QTest::qWait(0);
    const auto* series = qobject_cast<QBarSeries*>(chart.chart()->series().constFirst());
    const double offset = series->barWidth() * ((row + 0.5) / series->count() - 0.5);
    const Bar& bar = chart.bars().rows.at(static_cast<std::size_t>(row)).bars.at(static_cast<std::size_t>(group));
    const QPointF middle = chart.chart()->mapToPosition({group + offset, bar.value / 2});
    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.mapFromScene(chart.chart()->mapToScene(middle)));
    QTest::qWait(0);
}

} // namespace verbena
