#include "charts/interval_plot.h"
#include "charts/scatter_plot.h"
#include "support/support.h"
#include "widget_support/page_support.h"

#include <QSignalSpy>
#include <QTest>

namespace verbena {
namespace {

TEST(Scale, WidensToRoundTicksThatHoldZeroExactly) {
    const Scale scale({.low = -0.27, .high = 0.12}, 100, 600, 100);

    EXPECT_THAT(scale.ticks(), testing::Pointwise(testing::DoubleNear(1e-12), {-0.3, -0.2, -0.1, 0.0, 0.1, 0.2}));
    EXPECT_EQ(tick_text(scale.ticks().at(3)), "0");
    EXPECT_NEAR(scale.pixel_of(0), 400, 1e-9);
}

TEST(Scale, SpansOneValueOrNone) {
    EXPECT_EQ(Scale({.low = 0, .high = 0}, 0, 100, 50).pixel_of(0), 0);
    EXPECT_EQ(Scale({}, 0, 100, 50).pixel_of(50), 50);
}

TEST(IntervalPlot, IsWalkedAndOpenedByKeyboard) {
    IntervalPlot plot;
    plot.set_intervals({.rows = {{.name = "a"}, {.name = "b", .tooltip = "The second"}, {.name = "c"}}});
    const QSignalSpy opened(&plot, &Plot::mark_opened);

    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}) {
        QTest::keyClick(&plot, key);
    }

    ASSERT_EQ(opened.size(), 1);
    EXPECT_EQ(opened[0][0].toInt(), 1);
    EXPECT_EQ(plot.accessibleDescription(), "The second");
}

TEST(IntervalPlot, SavesEveryRowAndLineWithItsNameAsText) {
    const TemporaryFolder folder;
    Intervals intervals{.lines = {{.name = "<b>paper</b>", .value = 50}}};
    for (int row = 0; row < 60; ++row) {
        intervals.rows.push_back({.name = QString("row %1").arg(row), .reading = {.value = 1, .low = 0, .high = 2}});
    }
    auto* plot = new IntervalPlot;
    const std::unique_ptr<QWidget> frame(framed(plot));
    plot->set_intervals(intervals);
    show_page(*frame);

    plot->save_picture(folder / "plot.svg");

    EXPECT_LT(plot->place_of(59).y(), plot->height());
    EXPECT_THAT(read_file(folder / "plot.svg"),
                testing::AllOf(testing::HasSubstr("row 59"), testing::HasSubstr("&lt;b&gt;paper")));
}

TEST(ScatterPlot, OpensTheNearestPointAndNothingFarFromAll) {
    ScatterPlot plot;
    plot.set_scatter(
        {.points = {{50, 50}, {51, 50}, {10, 140}}, .tooltip = [](std::size_t /*point*/) { return QString(); }});
    show_page(plot);
    const QSignalSpy opened(&plot, &Plot::mark_opened);

    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.place_of(1).toPoint() + QPoint(0, 100));
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.place_of(1).toPoint() + QPoint(1, 1));

    ASSERT_EQ(opened.size(), 1);
    EXPECT_EQ(opened[0][0].toInt(), 1);
    EXPECT_TRUE(plot.rect().contains(plot.place_of(2).toPoint()));
}

} // namespace
} // namespace verbena
