#include "reports/svg_chart.h"
#include "support/support.h"

#include <pugixml.hpp>

namespace verbena {
namespace {

ScorePlot plot_of(double first, double second) {
    return {
        .value_title = "BLEU",
        .group_title = "Category",
        .groups = {"A & B"},
        .series = {{.name = "<b>\x01", .values = {{.score = first, .interval = Interval{.low = first, .high = first}}}},
                   {.name = "Новый", .color = 9, .values = {{.score = second}}}}};
}

TEST(SvgCharts, AreWellFormedWhateverTheNamesAndScores) {
    for (const auto draw : {bars_as_svg, dots_as_svg, lines_as_svg}) {
        for (const double score : {0.0, 54.68, 1e6}) {
            const std::string svg = draw(plot_of(score, score));
            pugi::xml_document document;
            ASSERT_TRUE(document.load_string(svg.c_str())) << svg;
            EXPECT_TRUE(document.select_node(R"(//text[. = '<b>\u0001'])")) << svg;
            EXPECT_THAT(svg, testing::Not(testing::ContainsRegex("nan|inf")));
        }
    }
}

TEST(SvgCharts, BarsStartAtZeroAndLeaveRoomForPublishedResults) {
    ScorePlot plot = plot_of(10, 40);
    plot.levels = {{.name = "Best", .value = 90}};
    pugi::xml_document document;
    document.load_string(bars_as_svg(plot).c_str());
    const pugi::xpath_node_set bars = document.select_nodes("//rect");
    ASSERT_EQ(bars.size(), 2);
    EXPECT_DOUBLE_EQ(4 * bars[0].node().attribute("width").as_double(), bars[1].node().attribute("width").as_double());
    EXPECT_TRUE(document.select_node("//text[. = '100']"));
    EXPECT_TRUE(document.select_node("//text[. = 'Best 90.00']"));
}

} // namespace
} // namespace verbena
