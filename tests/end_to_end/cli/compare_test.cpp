#include "command_test.h"
#include "readers/read_corpus.h"
#include "text/lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

class CompareCommands : public CommandTest {
protected:
    CompareCommands() {
        std::vector<std::string> good;
        std::vector<std::string> poor;
        for (const Entry& entry : read_corpus(std::array{folder / "sample/dev.xml"}, BadFiles::fail, {})) {
            good.push_back(references_of(entry, "en").at(0));
            poor.push_back("Well, well: " + good.back().substr(0, good.back().rfind(' ')));
        }
        write_lines(folder / "good.txt", good);
        write_lines(folder / "poor.txt", poor);
    }

    void make_project() const {
        run_for_json("project create p sample");
        run_for_json("project import-outputs p good.txt poor.txt --lang en");
    }

    const std::string files = " good.txt poor.txt --corpus sample --subset dev --lang en ";
};

TEST_F(CompareCommands, RankFilesAndBreakThemDown) {
    const Json json = run_for_json("compare" + files + "--baseline poor --by size,seen --ngrams --explain --figures");
    EXPECT_EQ(json["entries"], 30);
    EXPECT_EQ(json["systems"][0]["tests"]["ter"]["verdict"], "better");
    EXPECT_EQ(json["systems"][1]["scores"], run_for_json("score" + files)["systems"][1]["scores"]);
    EXPECT_EQ(json["ngrams"][1]["wrong"][0]["ngram"], "Well, well:");
    EXPECT_FALSE(json["breakdowns"]["seen"].empty());
    EXPECT_GE(json["explanation"]["variants"].size(), 3);

    const Json& group = json["breakdowns"]["size"][0];
    const Json filtered =
        run_for_json("compare" + files + "--baseline poor --size " + group["name"].get<std::string>());
    EXPECT_EQ(filtered["entries"], group["entries"]);
    EXPECT_EQ(filtered["systems"][0]["tests"], group["systems"][0]["tests"]);
    EXPECT_THAT(run("compare good.txt poor.txt --refs good.txt --lang en --test bootstrap --seed 7").out,
                testing::ContainsRegex("good +100.00 .*test:bootstrap.resamples:1000.seed:7.*good is ahead of poor"));
}

TEST_F(CompareCommands, NameTheSubsetAndPassOverABlankLastLine) {
    run_for_json("generate sample/test.xml --model rules --lang en --out rules.txt");
    write_file(folder / "rules.txt", read_file(folder / "rules.txt") + "\n");
    EXPECT_THAT(run("compare rules.txt --corpus sample --subset test --lang en --metrics bleu").out,
                testing::HasSubstr("Only the entries with subset test."));
}

TEST_F(CompareCommands, RefuseWhatCannotBeCompared) {
    expect_refusal("compare good.txt --lang en", 2, {"--corpus or --refs"});
    expect_refusal("compare" + files + "--baseline best", 1, {"no system \"best\"", "good, poor"});
    expect_refusal("compare" + files + "--resamples 5", 2, {"from 100"});
    expect_refusal("compare" + files + "--by colour", 2, {"category"});
    expect_refusal("compare" + files + "--size 99", 1, {"No entry has 99 triples"});
    expect_refusal("compare" + files + "--starred", 2, {"Only a project"});
    expect_refusal("compare good.txt --refs poor.txt --lang en --by size", 1, {"name a corpus"});
    expect_refusal("report" + files + "--out report.pdf", 2, {".html"});
    expect_refusal("report" + files + "--out good.txt", 1, {"--force"});
}

TEST_F(CompareCommands, WriteEachFormat) {
    make_project();
    for (const char* extension : {"html", "tex", "md", "csv", "json", "txt", "svg"}) {
        EXPECT_EQ(run_for_json(fmt::format("report p --by category --out out/r.{}", extension))["entries"], 30);
        EXPECT_THAT(read_file(folder / fmt::format("out/r.{}", extension)), testing::ContainsRegex("poor.*Category"));
    }
    expect_refusal("project export-outputs p good --submission --out s.txt", 1, {"test entries"});
}

TEST_F(CompareCommands, KeepNotesAndFilterByThem) {
    make_project();
    EXPECT_EQ(run("project star p 1 2-3").out, "Add star: entries 1, 2, 3\n");
    run_for_json("project note p 2 '=Look again'");
    run_for_json("project tag p 2 poor 'well' --as Filler --comment twice");
    run_for_json("project error-category p filler --describe 'Says nothing'");
    run_for_json("project rename-outputs p poor --to weak");
    EXPECT_EQ(run_for_json("compare p --starred")["entries"], 3);
    EXPECT_EQ(run_for_json("compare p --tagged filler --systems weak")["entries"], 1);
    EXPECT_THAT(run("project notes p").out,
                testing::ContainsRegex("weak +1 +1.*Says nothing.*well +6 +10 +current +twice"));
    run_for_json("project notes p --out notes.csv");
    EXPECT_THAT(read_file(folder / "notes.csv"), testing::HasSubstr("2,yes,'=Look again"));

    EXPECT_EQ(run_for_json("project untag p 2 --system good")["changed"], false);
    EXPECT_EQ(run_for_json("project untag p 2 --as filler")["changed"], true);
    expect_refusal("compare p --tagged filler", 1, {"No entry has a span tagged filler"});
    expect_refusal("project error-category p filler", 2, {"--describe"});
    EXPECT_EQ(run("project note p 2 ''").out, "Remove note: entry 2\n");
}

} // namespace
} // namespace verbena
