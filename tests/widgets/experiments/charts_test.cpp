#include "charts/line_chart.h"
#include "experiment_support.h"
#include "style/colors.h"
#include "style/theme.h"

#include <QBarSeries>
#include <QBarSet>
#include <QCoreApplication>
#include <QGraphicsTextItem>
#include <QSignalSpy>

#include <limits>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Bars two_by_two() {
    return {.group_title = "Category",
            .value_title = "BLEU",
            .groups = {"<i>City</i>", "R&D"},
            .rows = {{.name = "<b>one</b>", .color = 3, .bars = {{.value = 40}, {.value = 50}}},
                     {.name = "two", .color = 1, .bars = {{.value = 30}, {.value = 60}}}}};
}

QStringList texts_drawn_by(const ChartView& chart) {
    QStringList texts;
    for (QGraphicsItem* item : chart.scene()->items()) {
        if (const auto* text = qgraphicsitem_cast<QGraphicsTextItem*>(item)) {
            texts.append(text->toPlainText());
        }
    }
    return texts;
}

TEST(BarChart, ShowsNamesAsTextAndNotAsMarkup) {
    BarChart chart;
    chart.set_bars(two_by_two());
    show_page(chart);

    EXPECT_THAT(texts_drawn_by(chart), testing::IsSupersetOf({"<b>one</b>", "<i>City</i>", "R&D", "Category", "BLEU"}));
}

TEST(BarChart, SaysWhichBarWasClicked) {
    BarChart chart;
    chart.set_bars(two_by_two());
    show_page(chart);
    const QSignalSpy clicks(&chart, &BarChart::bar_clicked);

    click_bar(chart, 1, 0);

    ASSERT_EQ(clicks.size(), 1);
    EXPECT_EQ(clicks[0][0].toInt(), 1);
    EXPECT_EQ(clicks[0][1].toInt(), 0);
}

TEST(BarChart, FollowsTheTheme) {
    BarChart chart;
    chart.set_bars(two_by_two());
    QBarSet* bars = qobject_cast<QBarSeries*>(chart.chart()->series().constFirst())->barSets().constFirst();
    const QColor in_light = bars->color();

    apply_theme(Theme::dark);
    EXPECT_EQ(bars->color(), series_color(3));
    EXPECT_NE(bars->color(), in_light);
    EXPECT_LT(chart.chart()->backgroundBrush().color().lightness(), 64);
    apply_theme(Theme::light);
}

TEST(Charts, AreSavedInThreeFormats) {
    const TemporaryFolder folder;
    BarChart chart;
    chart.set_bars(two_by_two());
    show_page(chart);

    for (const char* name : {"chart.png", "chart.svg", "chart.PDF"}) {
        chart.save_picture(folder / name);
    }

    const QImage picture(QString::fromStdString(folder / "chart.png"));
    EXPECT_EQ(picture.size(), chart.viewport()->size() * 3);
    EXPECT_THAT(read_file(folder / "chart.svg"), HasSubstr("R&amp;D"));
    EXPECT_THAT(read_file(folder / "chart.PDF"), StartsWith("%PDF"));
    EXPECT_THAT([&] { chart.save_picture(folder / "chart.doc"); }, fails_with("chart.doc", ".png"));
}

TEST(LineChart, LabelsBothAxes) {
    LineChart chart("Step", "Loss");
    chart.add_line("Training", LineChart::Style::plain);
    chart.set_points(0, {{1, 3}, {1000, 2}});
    chart.resize(600, 400);
    chart.show();
    QCoreApplication::processEvents();

    std::vector<QString> labels;
    for (const QGraphicsItem* item : chart.items()) {
        if (const auto* label = dynamic_cast<const QGraphicsTextItem*>(item); label != nullptr && label->isVisible()) {
            labels.push_back(label->toPlainText());
        }
    }
    EXPECT_THAT(labels, testing::IsSupersetOf({QString("400"), QLocale().toString(2.5), QString("3")}));
}

TEST(LineChart, LeavesOutValuesThatAreNotFinite) {
    LineChart chart("Step", "Loss");
    chart.add_line("Training", LineChart::Style::plain);

    chart.set_points(0, {{1, 3}, {2, std::numeric_limits<double>::quiet_NaN()}, {3, 2}});

    EXPECT_THAT(chart.points(0), ElementsAre(QPointF(1, 3), QPointF(3, 2)));
}

TEST(LineChart, AveragesALongLine) {
    LineChart chart("Step", "Loss");
    chart.add_line("Training", LineChart::Style::plain);
    QList<QPointF> zigzag;
    for (int step = 0; step < 100'000; ++step) {
        zigzag.emplace_back(step, step % 2 == 0 ? 1 : 3);
    }

    chart.set_points(0, zigzag);

    const QList<QPointF> drawn = chart.points(0);
    ASSERT_THAT(drawn.size(), testing::AllOf(testing::Gt(100), testing::Lt(1000)));
    EXPECT_NEAR(drawn.front().y(), 2, 0.05);
    EXPECT_GT(drawn.back().x(), 99'000);
}

} // namespace
} // namespace verbena
