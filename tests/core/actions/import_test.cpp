#include "actions/corpora/import_files.h"
#include "actions/corpora/inputs.h"
#include "actions/corpora/projects.h"
#include "actions/modelling/sources.h"
#include "support/support.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::UnorderedElementsAre;

class ImportFiles : public testing::Test {
protected:
    ImportFiles() { write_file(folder / "challenge/test/en.xml", read_file(test_data("corpora/webnlg.xml"))); }

    fs::path write(const fs::path& name, std::string_view text) {
        write_file(folder / name, text);
        return folder / name;
    }

    Corpus with_references(std::vector<fs::path> files, std::optional<std::string> language = {}) {
        return load_entries({.paths = {folder / "challenge"},
                             .references = std::move(files),
                             .references_language = std::move(language)},
                            {});
    }

    static std::vector<std::string> rows_of(const ImportPlan& plan) {
        std::vector<std::string> rows;
        rows.reserve(plan.files.size());
        for (const PlannedFile& file : plan.files) {
            rows.push_back(fmt::format("{} {} {}", file.path.filename().native(), name_of(file.role),
                                       file.hints.language.value_or("-")));
        }
        return rows;
    }

    TemporaryFolder folder;
};

TEST_F(ImportFiles, AttachReferencesByPosition) {
    const Corpus corpus = with_references({write("cy_reference0", "Un.\r\nDau.\r\nTri."),
                                           write("cy_reference1", "\nDwy.\n"), write("ga_reference0", "\nDó.\n")});
    EXPECT_THAT(references_of(corpus[1], "cy"), ElementsAre("Dau.", "Dwy."));
    EXPECT_THAT(references_of(corpus[1], "ga"), ElementsAre("Dó."));
    EXPECT_THAT(count_corpus(corpus).texts, ElementsAre(Pair("cy", 4), Pair("en", 4), Pair("ga", 1)));
}

TEST_F(ImportFiles, RefuseReferencesThatDoNotFitOrHaveNoLanguage) {
    EXPECT_THAT([&] { with_references({write("cy_reference0", "Un.\nDau.\n")}); }, fails_with("2 lines", "has 3"));
    const fs::path nameless = write("reference0", "Yksi.\nKaksi.\nKolme.\n");
    EXPECT_THAT([&] { with_references({nameless}); }, fails_with("--refs-lang"));
    EXPECT_TRUE(has_references(with_references({nameless}, "fi")[2], "fi"));
}

TEST_F(ImportFiles, SetUpAProjectFromWhatWasDropped) {
    write("challenge/README", "One\ntwo\nthree\n");
    write("challenge/references/cy/0.txt", "Un.\nDau.\nTri.\n");
    const std::vector dropped{write("ours.cy.txt", "1\n2\n3\n"), write("short.cy.txt", "1\n"), folder / "challenge",
                              test_data("corpora/labels.json"), write("paper.pdf", "%PDF")};
    const ImportPlan plan = plan_import(dropped, {}, {});
    EXPECT_THAT(rows_of(plan),
                UnorderedElementsAre("challenge corpus -", "labels.json labels -", "paper.pdf ignored -",
                                     "0.txt references cy", "ours.cy.txt outputs cy", "short.cy.txt ignored cy"));
    EXPECT_THAT(plan.files.back().notes.at(0).text(), HasSubstr("has 1 line,"));

    const Project project = import_as_project(plan, folder / "project", {});
    const Entry& last = project.corpus().at(2);
    EXPECT_THAT(references_of(last, "cy"), ElementsAre("Tri."));
    EXPECT_EQ(last.familiarity, Familiarity::unseen_category);
    ASSERT_EQ(project.systems().size(), 1);
    EXPECT_EQ(project.systems()[0]->outputs.at(last.id).text, "3");
}

TEST_F(ImportFiles, ExtendAProjectInOneStepWithTheUsersCorrections) {
    Project project = import_as_project(plan_import(std::array{folder / "challenge"}, {}, {}), folder / "project", {});
    const Corpus before = project.corpus();
    const std::vector dropped{write("more.csv", "triples\nA | b | C\n"), write("lines.txt", "1\n2\n3\n")};
    ImportPlan plan = plan_import(dropped, before, {});
    ASSERT_THAT(rows_of(plan), ElementsAre("more.csv corpus -", "lines.txt ignored -"));
    plan.files[0].hints.subset = Subset::train;
    plan.files[1].role = FileRole::references;
    plan.files[1].hints.language = "fi";

    project.apply(import_as_changes(plan, project.corpus(), {}));
    EXPECT_EQ(project.corpus().at(3).subset, Subset::train);
    EXPECT_THAT(references_of(project.corpus()[0], "fi"), ElementsAre("1"));
    EXPECT_THAT(import_as_changes(plan, project.corpus(), {}).changes, testing::IsEmpty());
    project.undo();
    EXPECT_EQ(project.corpus(), before);
}

TEST_F(ImportFiles, TellJsonLinesOfEntriesFromPairs) {
    EXPECT_TRUE(
        std::holds_alternative<Corpus>(load_generation_inputs({.paths = {test_data("corpora/gem.jsonl")}}, {})));
    const fs::path pairs = write("pairs.jsonl", R"({"source": "a | b | c"})");
    EXPECT_FALSE(std::holds_alternative<Corpus>(load_generation_inputs({.paths = {pairs}}, {})));
}

TEST_F(ImportFiles, SetUpTheRealChallenge) {
    if (!real_data()) {
        GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
    }
    const fs::path data = *real_data() / "data";
    const std::vector dropped{data / "webnlg-3.0/en/test", data / "webnlg-3.0/ru/test", data / "outputs",
                              data / "webnlg-2023/test-references", data / "dialects/output-15-lines-short.ga.txt"};
    const ImportPlan plan = plan_import(dropped, {}, {});
    EXPECT_EQ(rows_of(plan).back(), "output-15-lines-short.ga.txt ignored ga");
    const Project project = import_as_project(plan, folder / "project", {});
    EXPECT_EQ(project.systems().size(), 29);
    EXPECT_THAT(count_corpus(project.corpus()).texts,
                ElementsAre(Pair("br", 2280), Pair("cy", 1779), Pair("en", 5150), Pair("ga", 1779), Pair("mt", 1779),
                            Pair("ru", 2780)));
}

} // namespace
} // namespace verbena
