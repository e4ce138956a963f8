#include "charts/scatter_plot.h"
#include "charts/trend_plot.h"
#include "compare_fixture.h"

#include <algorithm>

namespace verbena {
namespace {

using testing::UnorderedElementsAreArray;

TEST_F(ComparePageTest, PutsTheGroupWhereTheSystemLosesFirstUnderAnyMetric) {
    add_patchy_and_steady();
    show_tab("breakdown");
    const Intervals& bars = child<IntervalPlot>(page, "breakdown_plot").intervals();

    EXPECT_EQ(bars.rows.front().name, "Category: Astronaut");
    EXPECT_EQ(bars.rows.front().detail, "11");
    EXPECT_LT(bars.rows.front().reading.high, 0);
    EXPECT_TRUE(bars.rows.front().value_text.startsWith(u"▼"));
    EXPECT_EQ(bars.left_legend, "← steady is better");

    pick("metric", "TER");
    EXPECT_EQ(bars.rows.front().name, "Category: Astronaut");
    EXPECT_GT(bars.rows.front().reading.low, 0);
    EXPECT_EQ(bars.right_legend, "steady is better →");
}

TEST_F(ComparePageTest, ABarOpensItsEntriesWithAWayBackAndLeavesTheFilterAlone) {
    add_patchy_and_steady();
    show_tab("breakdown");
    auto& plot = child<IntervalPlot>(page, "breakdown_plot");

    click_mark(plot, 0);

    EXPECT_THAT(listed(), UnorderedElementsAreArray(entries_where(is_astronaut)));
    EXPECT_TRUE(std::ranges::is_sorted(as_numbers(cells("listed_entries", 2))));
    EXPECT_EQ(document.selected_entry()->id, listed().front());
    EXPECT_EQ(document.filter(), Query());
    EXPECT_EQ(child<QPushButton>(page, "compare.back.button").text(), "Back to Breakdown");

    press("compare.back.button");
    EXPECT_TRUE(plot.isVisible());
    show_tab("outputs");
    EXPECT_EQ(listed().size(), test_set.size());
}

TEST_F(ComparePageTest, OpenedEntriesCanBecomeTheFilter) {
    add_patchy_and_steady();
    show_tab("breakdown");
    click_mark(child<IntervalPlot>(page, "breakdown_plot"), 0);

    press("compare.keep_visit.button");

    EXPECT_THAT(summary(), HasSubstr("11 of 40"));
}

TEST_F(ComparePageTest, TabulatesEverySystemInEveryGroup) {
    add_patchy_and_steady();
    show_tab("breakdown");
    pick("grouping", "Category");
    press("breakdown_form.2");

    EXPECT_THAT(cells("breakdown_table", 1), ElementsAre("8", "11", "6", "2", "5", "8"));
    EXPECT_EQ(cells("breakdown_table", 2).count("100.00"), 5);
    click_cell("breakdown_table", 1, 3);
    EXPECT_THAT(listed(), UnorderedElementsAreArray(entries_where(is_astronaut)));
    EXPECT_EQ(child<TextPane>(page, "outputs").texts().front().label, "steady");
}

TEST_F(ComparePageTest, BreaksASingleSystemDownByItsScores) {
    import_files({write_outputs("perfect.txt")});
    show_tab("breakdown");
    pick("grouping", "Triple count");

    const std::vector<IntervalRow>& bars = child<IntervalPlot>(page, "breakdown_plot").intervals().rows;
    EXPECT_EQ(bars.front().name, "2");
    EXPECT_EQ(bars.front().value_text, "100.00");
    show_tab("plots");
    EXPECT_FALSE(child<ScatterPlot>(page, "scatter_plot").isVisible());
}

TEST_F(ComparePageTest, APointOfATrendOpensTheEntriesOfItsSize) {
    add_patchy_and_steady();
    show_tab("plots");
    auto& plot = child<TrendPlot>(page, "size_plot");
    ASSERT_EQ(plot.trends().steps.at(1), "3");

    click_mark(plot, 1);

    EXPECT_THAT(listed(),
                UnorderedElementsAreArray(entries_where([](const Entry& entry) { return entry.triples.size() == 3; })));
}

TEST_F(ComparePageTest, DraggingAroundPointsOpensTheirEntries) {
    add_patchy_and_steady();
    show_tab("plots");
    auto& plot = child<ScatterPlot>(page, "scatter_plot");
    EXPECT_EQ(plot.scatter().x.legend, "11 entries for steady");
    QTest::qWait(0);

    QTest::mousePress(&plot, Qt::LeftButton, {}, {1, plot.height() / 2});
    QTest::mouseMove(&plot, plot.rect().bottomRight());
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, plot.rect().bottomRight());
    settle();

    EXPECT_THAT(listed(), UnorderedElementsAreArray(entries_where(is_astronaut)));
}

TEST_F(ComparePageTest, APhraseOpensItsEntriesAndIsHighlightedThere) {
    add_patchy_and_steady();
    show_tab("phrases");
    press("phrase_kind.1");
    pick("phrase_length", "Single words");
    const auto row = static_cast<int>(cells("system_phrases", 0).indexOf("stars"));
    ASSERT_GE(row, 0);
    EXPECT_EQ(cells("system_phrases", 1).at(row), "11");

    click_cell("system_phrases", row, 0);
    pick("highlighting", "No highlights");

    EXPECT_EQ(listed(), entries_where(is_astronaut));
    const ShownText& shown = child<TextPane>(page, "outputs").texts().front();
    ASSERT_EQ(shown.highlights.size(), 1);
    EXPECT_EQ(shown.highlights[0].range.of(shown.text), "stars");
}

TEST_F(ComparePageTest, ACountOfEmptyOutputsOpensThem) {
    add_system("gaps", [](const Entry& entry, const std::string& text) { return is_astronaut(entry) ? "" : text; });
    show_tab("figures");

    constexpr int empty_column = 6;
    EXPECT_THAT(cells("text_figures", empty_column), ElementsAre("11"));
    click_cell("text_figures", 0, empty_column);
    EXPECT_THAT(listed(), UnorderedElementsAreArray(entries_where(is_astronaut)));
}

} // namespace
} // namespace verbena
