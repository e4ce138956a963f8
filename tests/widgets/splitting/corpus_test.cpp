#include "charts/trend_plot.h"
#include "comparing/state/figure_table.h"
#include "editing/part_edits.h"
#include "splits_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QTest>

namespace verbena {
namespace {

using testing::ElementsAre;

class SplitCorpus : public SplitsFixture {
protected:
    void run(const QString& action) const {
        trigger(page, action);
        settle();
    }

    void click(const QString& button) const {
        child<QAbstractButton>(page, button).click();
        settle();
    }

    FigureTable& table() const { return child<FigureTable>(page, "study_table"); }
    TrendPlot& chart() const { return child<TrendPlot>(page, "splits.score_chart"); }

    static constexpr int by_subject = 2;
};

TEST_F(SplitCorpus, CountsEachSplitsPartsAndOpensTheEntriesThatItChanges) {
    run("splits.show_corpus");
    EXPECT_EQ(column_of(table(), 0).at(by_subject), "By subject");
    EXPECT_THAT(column_of(table(), 1), ElementsAre("3", "5", "4", "4", "5", "–", "–", "–", "4", "5"));
    table().setCurrentIndex(table().model()->index(by_subject, 2));
    QTest::keyClick(&table(), Qt::Key_Return);
    EXPECT_TRUE(wait_until([this] { return document.visible() == std::vector<std::size_t>{0}; }));
    EXPECT_TRUE(child<QWidget>(page, "split_parts").isVisible());
}

TEST_F(SplitCorpus, ChartsScoresByTripleCountAndByLimit) {
    run("splits.study");
    EXPECT_THAT(chart().trends().steps, ElementsAre("1", "3"));
    const std::vector<TrendLine> lines = chart().trends().lines;
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[1].points[0].reading.value, lines[0].points[0].reading.value);
    EXPECT_LT(lines[1].points[1].reading.value, lines[0].points[1].reading.value);
    EXPECT_EQ(child<TrendPlot>(page, "splits.coverage_chart").mark_count(), 8);

    click("study_only_changed");
    EXPECT_THAT(chart().trends().steps, ElementsAre("3"));
    click("study_axis.1");
    EXPECT_THAT(chart().trends().steps, ElementsAre("1", "2", "No limit"));
    EXPECT_EQ(chart().trends().lines.at(1).points.at(2).reading.value, lines[1].points[1].reading.value);

    with_file_dialog({folder / "splits.md"}, [this] { trigger(page, "splits.export_tables"); });
    EXPECT_THAT(read_file(folder / "splits.md"),
                testing::HasSubstr(column_of(table(), 3).at(by_subject).toStdString()));
}

TEST_F(SplitCorpus, KeepsAStudyForItsLanguageAndSaysWhenItIsBehind) {
    run("splits.study");
    document.set_language("cy");
    settle();
    EXPECT_FALSE(chart().isVisible());
    document.set_language("en");
    document.apply(set_own_parts(document.project(), std::array{entry().id}, parse_parts("3/2/1")));
    settle();
    EXPECT_TRUE(chart().isVisible());
    EXPECT_THAT(child<QLabel>(page, "study_note").text().toStdString(), testing::HasSubstr("edited since"));
}

} // namespace
} // namespace verbena
