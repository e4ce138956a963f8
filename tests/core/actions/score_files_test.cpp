#include "actions/scoring/score_files.h"
#include "support/support.h"

namespace verbena {
namespace {

class ScoreFiles : public testing::Test {
protected:
    ScoreRequest line_up_texts(std::string_view output, const std::vector<std::string>& references) {
        write_file(folder / "output.txt", output);
        std::vector<fs::path> files;
        for (const std::string& content : references) {
            files.push_back(folder / ("reference" + std::to_string(files.size())));
            write_file(files.back(), content);
        }
        const Monitor monitor{.on_warning = [this](const Message& warning) { warnings += warning.text(); }};
        return line_up_with_references(std::vector{folder / "output.txt"}, files, "cy", monitor);
    }

    using Segments = std::vector<std::vector<std::string>>;
    TemporaryFolder folder;
    std::string warnings;
};

TEST_F(ScoreFiles, LineUpHoweverTheyWereSaved) {
    const ScoreRequest request = line_up_texts("\xEF\xBB\xBFun\r\ndau\r\n", {"a\nb", "c\n\n"});
    EXPECT_EQ(request.systems.at(0).name, "output");
    EXPECT_THAT(request.systems.at(0).texts, testing::ElementsAre("un", "dau"));
    EXPECT_EQ(request.references, (Segments{{"a", "c"}, {"b", ""}}));
    EXPECT_EQ(warnings, "");
}

TEST_F(ScoreFiles, MayEndInABlankReferenceWithoutALineBreak) {
    EXPECT_EQ(line_up_texts("x\ny\n", {"a\nb", "c\n"}).references, (Segments{{"a", "c"}, {"b", ""}}));
    EXPECT_EQ(line_up_texts("x\ny\nz\n", {"\nb\n"}).references, (Segments{{""}, {"b"}, {""}}));
}

TEST_F(ScoreFiles, MayEndInAnEmptyOutputIfTheyHaveOthers) {
    EXPECT_THAT(line_up_texts("\ny\n", {"a\nb\nc\n"}).systems.at(0).texts, testing::ElementsAre("", "y", ""));
    EXPECT_THAT(warnings, testing::HasSubstr("last text is taken to be empty"));
}

TEST_F(ScoreFiles, MayHaveBlankLinesAfterTheLastOutputOnly) {
    EXPECT_THAT(line_up_texts("x\ny\n\n \n", {"a\nb\n"}).systems.at(0).texts, testing::ElementsAre("x", "y"));
    EXPECT_THAT([&] { line_up_texts("x\n\n\n", {"a\nb\n"}); }, fails_with("has 3 lines", "has 2"));
}

TEST_F(ScoreFiles, AreRefusedWithBothCountsWhenALineIsLost) {
    EXPECT_THAT([&] { line_up_texts("x\ny\n", {"a\nb\nc"}); },
                fails_with("output.txt has 2 lines", "reference0 has 3"));
    EXPECT_THAT([&] { line_up_texts("x\ny\n", {"a\nb\n", "c\n"}); },
                fails_with("reference1 has 1 line and", "reference0 has 2"));
}

TEST_F(ScoreFiles, AreRefusedWhenReferencesAreOneToAFile) {
    EXPECT_THAT([&] { line_up_texts("x\ny\nz\n", {"a\n", "b\n", "c\n"}); },
                fails_with("has 3 lines", "has 1;", "a line per reference"));
}

TEST_F(ScoreFiles, AreRefusedWithThePlaceWhereTheySlip) {
    const std::string references = "un dau\ntri pedwar\npump chwech\nsaith wyth\nnaw deg\nci cath\nhaul lloer\n";
    EXPECT_THAT([&] { line_up_texts("un dau\npump chwech\nsaith wyth\nnaw deg\nci cath\nhaul lloer\n", {references}); },
                fails_with("has 6 lines", "has 7", "line 2 is the text for entry 3."));
    EXPECT_THAT(
        [&] { line_up_texts("output\nun dau\ntri pedwar\npump chwech\nsaith wyth\nnaw deg\nci cath\n", {references}); },
        fails_with("out of step", "line 1 is one too many"));
}

TEST_F(ScoreFiles, DrawAWarningInAnotherLanguage) {
    line_up_texts("Tá Alba suite sa Spáinn agus is é Ana an méara.\n", {"Mae Alba yn Sbaen.\n"});
    EXPECT_THAT(warnings, testing::HasSubstr("scored as Welsh but looks like Irish"));
}

TEST_F(ScoreFiles, OfOneNameAreToldApartByTheirPaths) {
    const std::vector files{folder / "a/out.txt", folder / "b/out.txt"};
    write_file(files[0], "x\n");
    write_file(files[1], "y\n");
    const ScoreRequest request = line_up_with_references(files, std::span(files).first(1), "en", {});
    EXPECT_EQ(request.systems.at(0).name, files[0]);
    EXPECT_EQ(request.systems.at(1).name, files[1]);
}

} // namespace
} // namespace verbena
