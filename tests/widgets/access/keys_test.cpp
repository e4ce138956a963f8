#include "actions/corpora/projects.h"
#include "audited_walk.h"
#include "charts/bar_chart.h"
#include "charts/line_chart.h"
#include "controls/table_view.h"
#include "support/support.h"
#include "walking/furnished_project.h"
#include "widget_support/widget_support.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QToolTip>

namespace verbena {
namespace {

TEST(Keys, WalkOverBarsAndOpenOne) {
    BarChart chart;
    chart.set_bars({.groups = {"A", "B"},
                    .rows = {{.bars = {{.value = 1, .tooltip = "First"}, {.value = 2, .tooltip = "Second"}}}}});
    chart.show();
    const QSignalSpy opened(&chart, &BarChart::bar_clicked);
    QTest::keyClick(&chart, Qt::Key_Right);
    QTest::keyClick(&chart, Qt::Key_Right);
    EXPECT_EQ(chart.accessibleDescription(), "Second");
    QTest::keyClick(&chart, Qt::Key_Return);
    ASSERT_EQ(opened.size(), 1);
    EXPECT_EQ(opened.front().back().toInt(), 1);
}

TEST(Keys, ReadThePointsOfALine) {
    LineChart chart("Step", "Loss");
    chart.add_line("Run", LineChart::Style::plain);
    chart.set_points(0, {{1, 3}, {2, 1.5}});
    chart.show();
    QTest::keyClick(&chart, Qt::Key_End);
    EXPECT_EQ(chart.accessibleDescription(), "Step: 2\nRun: 1.500");
}

TEST(Keys, ExplainAColumnAndSortByIt) {
    const TemporaryFolder folder;
    MainWindow window(MainWindow::Memory::forget);
    AuditedWalk walk(window, furnished_project(folder / "project", sample_corpus(), {"en"}).folder(), {});
    walk.step("Compare", [&window] { window.show_page(PageId::compare); });
    auto& scores = child<QTableView>(window, "scores");
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    scores.setFocus();
    scores.setCurrentIndex(scores.model()->index(0, 1));

    QTest::keyClick(&scores, Qt::Key_F1, Qt::ShiftModifier);
    EXPECT_THAT(QToolTip::text().toStdString(), testing::HasSubstr("BLEU"));

    const auto score_in = [&scores](int row) { return scores.model()->index(row, 1).data().toDouble(); };
    for (const bool is_upwards : {true, false}) {
        trigger(window, "view.context_menu");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        menu->setActiveAction(menu->actions().at(menu->actions().size() - (is_upwards ? 2 : 1)));
        QTest::keyClick(menu, Qt::Key_Return);
        EXPECT_EQ(score_in(0) < score_in(2), is_upwards);
    }
}

TEST(Keys, OpenAMenuThatMayGoWithItsTable) {
    auto table = std::make_unique<TableView>();
    table->show();
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, table->mapToGlobal(QPoint()));
    QApplication::sendEvent(table.get(), &request);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    table = nullptr;
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
}

} // namespace
} // namespace verbena
