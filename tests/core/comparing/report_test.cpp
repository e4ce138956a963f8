#include "actions/comparing/report.h"
#include "actions/comparing/submission.h"
#include "base/json.h"
#include "contest.h"
#include "text/lines.h"

namespace verbena {
namespace {

class Reports : public Contest {
protected:
    std::string written(const std::string& name, const ReportRequest& request = {}) const {
        write_report(rank(), request, folder / name, Overwrite::refuse, {});
        return read_file(folder / name);
    }

    static TaggedSpan span_of(const std::string& system, const std::string& output, TextRange range) {
        return {.system = system, .language = "cy", .output = output, .range = range, .category = "<i>mutation"};
    }

    TemporaryFolder folder;
};

TEST_F(Reports, APageHoldsEverythingAndUsersTextStaysText) {
    const std::string output = "😀 dŵr </script><!-- <i>";
    add_specialists();
    add("<i>odd", [&output](std::size_t) { return std::string(output); });
    corpus[0].category = "<i>";
    const Notebook notebook{
        .categories = {{.name = "<i>mutation"}},
        .entries = {{corpus[0].id, {.note = "<i>note", .spans = {span_of("<i>odd", output, {.begin = 5, .end = 9})}}}}};
    const std::string page =
        written("report.html", {.title = "<i>title", .notes = notes_within(rank(), notebook, corpus, systems)});

    for (const char* section : {"scores", "breakdowns", "tests", "texts", "published", "notes", "outputs", "method"}) {
        EXPECT_THAT(page, testing::HasSubstr(fmt::format("<section id=\"{}\">", section)));
    }
    EXPECT_FALSE(
        testing::Value(page, testing::ContainsRegex("<i>(odd|note|title|mutation)|<!--|src=|url\\(|href=\"[^#]")));
    const std::size_t start = page.find("id=\"data\">") + 10;
    const Json entry = Json::parse(page.substr(start, page.find("</script>", start) - start))["entries"][0];
    EXPECT_EQ(entry["outputs"][2][0], output);
    EXPECT_EQ(entry["spans"][0]["start"], 3);
    EXPECT_EQ(entry["spans"][0]["end"], 6);
}

TEST_F(Reports, OneSystemIsEnough) {
    add("only", wrong);
    EXPECT_THAT(written("one.html"), testing::HasSubstr("1 system"));
    EXPECT_THAT(written("one.svg", {.groupings = {{Grouping::size}}}), testing::HasSubstr("Triple count"));
    EXPECT_THAT([&] { written("one.md", {.parts = {{ReportPart::ngrams}}}); }, fails_with("two systems"));
    EXPECT_THAT([&] { written("one.md", {.groupings = {{Grouping::familiarity}}}); }, fails_with("training set"));
    EXPECT_FALSE(fs::exists(folder / "one.md"));
}

TEST_F(Reports, CountOnlySpansThatStillFitTheirOutputs) {
    add("poor", wrong);
    const std::vector spans{span_of("poor", wrong(0), {.end = 3}), span_of("poor", "Hen", {.end = 3}),
                            span_of("gone", wrong(0), {.end = 3})};
    const Notebook notebook{.categories = {{.name = "<i>mutation"}},
                            .entries = {{corpus[0].id, {.spans = spans}}, {EntryId{999}, {.is_starred = true}}}};
    const std::vector<ReportTable> tables = note_tables(list_notes(notebook, corpus, systems, {}));
    ASSERT_EQ(tables.size(), 2);
    EXPECT_EQ(std::get<double>(tables[0].rows.at(0).at(1).value), 1);
    EXPECT_THAT(tables[0].notes, testing::ElementsAre(testing::EndsWith("gone: 2.")));
    EXPECT_EQ(tables[1].rows.size(), 3);
}

TEST_F(Reports, ASubmissionIsTheWholeTestSetInItsOrder) {
    add("poor", [](std::size_t number) { return fmt::format("line\n{}", number); });
    for (std::size_t number = 0; number < corpus.size(); ++number) {
        corpus[number].subset = number < 37 ? Subset::dev : Subset::test;
        corpus[number].file_order["cy"] = 100 - number;
    }
    corpus.push_back({.id = EntryId{99}, .subset = Subset::test, .texts = {{.language = "ru", .content = "Другое"}}});
    System system = *systems[0];
    EXPECT_EQ(export_submission(system, corpus, folder / "cy.txt", Overwrite::refuse, {}), 3);
    EXPECT_THAT(read_lines(folder / "cy.txt"), testing::ElementsAre("line 39", "line 38", "line 37"));

    system.language = "ga";
    EXPECT_EQ(export_submission(system, corpus, folder / "ga.txt", Overwrite::refuse, {}), 3);
    system.outputs.erase(corpus[38].id);
    EXPECT_THAT([&] { export_submission(system, corpus, folder / "short.txt", Overwrite::refuse, {}); },
                fails_with("1 of the 3", "entry 39"));
}

} // namespace
} // namespace verbena
