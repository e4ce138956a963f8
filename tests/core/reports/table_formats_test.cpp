#include "base/json.h"
#include "inputs/sheet.h"
#include "reports/table_formats.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string awkward = "=A1 <b>&_%{{x}}|\\";

ReportTable example_table() {
    return {
        .title = "Scores: a/b",
        .columns = {{.title = "System"}, {.title = "BLEU"}, {.title = "Runs", .decimals = 0}},
        .rows = {{text_cell("Новый ħ"),
                  {.value = 54.682, .interval = Interval{.low = 53, .high = 56}, .is_best = true},
                  count_cell(3)},
                 {text_cell(awkward), {.value = -4.5, .interval = Interval{.low = -15, .high = 6}, .mark = "*"}, {}}},
        .notes = {"* is significant."},
        .signatures = {"BLEU: nrefs:3|tok:13a"}};
}

TEST(TableFormats, TextLinesUpItsNumbers) {
    EXPECT_EQ(render_table(example_table(), TableFormat::text), R"(Scores: a/b

System                      BLEU  Runs
Новый ħ            54.68  ±1.50      3
=A1 <b>&_%{{x}}|\  -4.50* ±10.50

* is significant.
BLEU: nrefs:3|tok:13a
)");
}

TEST(TableFormats, MarkdownKeepsTextsInTheirCells) {
    const std::string markdown = render_table(example_table(), TableFormat::markdown);
    EXPECT_THAT(markdown, HasSubstr("|:--|--:|--:|\n| Новый ħ | **54.68** ± 1.50 | 3 |\n"));
    EXPECT_THAT(markdown, HasSubstr(R"(| =A1 \<b\>\&\_%\{\{x\}\}\|\\ | -4.50\* ± 10.50 |  |)"));
}

TEST(TableFormats, LatexEscapesTextsAndSaysWhatItNeeds) {
    const std::string latex = render_table(example_table(), TableFormat::latex);
    EXPECT_THAT(latex, HasSubstr(R"(\verbenacyrillic{Новый} \verbenastroke{h}{ħ} & \textbf{54.68})"));
    EXPECT_THAT(
        latex,
        HasSubstr(R"(=A1 \textless{}b\textgreater{}\&\_\%\{\{x\}\}\textbar\allowbreak{}\textbackslash{} & $-$4.50)"));
    EXPECT_THAT(latex, testing::ContainsRegex(R"(caption.*The best is in bold.*nrefs:3)"));
    EXPECT_THAT(latex, testing::ContainsRegex(R"(booktabs.*T2A.*providecommand.*begin.table)"));

    const ReportTable plain{.columns = {{.title = "A"}}, .rows = std::vector(50, std::vector{text_cell("[1]--2")})};
    EXPECT_THAT(
        render_table(plain, TableFormat::latex),
        testing::AllOf(HasSubstr("begin{longtable}"), HasSubstr(R"({[}1{]}-\kern0pt-2)"), Not(HasSubstr("T2A"))));
}

TEST(TableFormats, CsvGuardsTextsButNotNumbers) {
    EXPECT_EQ(render_table(example_table(), TableFormat::csv),
              "\xEF\xBB\xBFSystem,BLEU,BLEU low,BLEU high,BLEU mark,Runs\r\nНовый ħ,54.6820,53.0000,56.0000,,3\r\n'" +
                  awkward + ",-4.5000,-15.0000,6.0000,*,\r\n");
}

TEST(TableFormats, AWorkbookHasASheetForEachTable) {
    const std::vector<Sheet> sheets =
        parse_xlsx(render_tables(std::array{example_table(), example_table()}, TableFormat::xlsx), "a.xlsx");
    ASSERT_EQ(sheets.size(), 2);
    EXPECT_EQ(sheets[1].name, "2 Scores ab");
    EXPECT_THAT(std::span(sheets[1].rows[2].cells).first(5), ElementsAre(awkward, "-4.5", "-15", "6", "*"));
    EXPECT_EQ(sheets[1].rows.back().cell(0), "BLEU: nrefs:3|tok:13a");
}

TEST(TableFormats, JsonKeepsEveryDigit) {
    const Json rows = Json::parse(render_table(example_table(), TableFormat::json))["tables"][0]["rows"];
    EXPECT_EQ(rows[0][1], Json({{"value", 54.682}, {"low", 53}, {"high", 56}, {"best", true}}));
    EXPECT_EQ(rows[1][0], awkward);
    EXPECT_TRUE(rows[1][2].is_null());
}

TEST(TableFormats, HtmlShowsMarkupAsText) {
    EXPECT_THAT(render_table(example_table(), TableFormat::html), HasSubstr(">=A1 &lt;b&gt;&amp;_%{{x}}|\\</td>"));
}

TEST(TableFormats, HtmlTakesTheDirectionFromTheTextAndNotFromItsMarkup) {
    ReportTable table{.columns = {{.title = "Text"}}};
    table.rows.emplace_back().push_back(text_cell("\"שלום\""));
    EXPECT_THAT(render_table(table, TableFormat::html), HasSubstr(R"( dir="rtl">&quot;)"));
}

TEST(ExportTables, GoesByTheExtensionAndReplacesNothingUnasked) {
    const TemporaryFolder folder;
    const std::array tables{example_table()};
    export_tables(tables, folder / "dŵr a.MD", Overwrite::refuse);
    EXPECT_THAT(read_file(folder / "dŵr a.MD"), testing::StartsWith("### Scores"));
    EXPECT_THROW(export_tables(tables, folder / "dŵr a.MD", Overwrite::refuse), Error);
    EXPECT_THAT([&] { export_tables(tables, folder / "table", Overwrite::refuse); }, fails_with(".tex, .csv"));
}

} // namespace
} // namespace verbena
