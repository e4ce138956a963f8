#include "command_test.h"
#include "text/lines.h"

namespace verbena {
namespace {

class CheckCommand : public CommandTest {
protected:
    CheckCommand() {
        write_file(folder / "towns.xml", R"(<benchmark><entries>
<entry category="City" eid="Id1" size="2"><modifiedtripleset>
<mtriple>Alba | country | Veltria</mtriple><mtriple>Alba | mayor | Nora_Quist</mtriple></modifiedtripleset>
<lex lid="Id1">Alba is in Veltria and its mayor is Nora Quist.</lex><lex lid="Id2"/></entry>
<entry category="City" eid="Id2" size="1"><modifiedtripleset><mtriple>Brim | mayor | Otto_Falk</mtriple>
</modifiedtripleset><lex lid="Id1">The mayor of Brim is Otto Falk.</lex></entry>
</entries></benchmark>)");
        write_file(folder / "terse.txt", "Alba is in Veltria.\nThe mayor of Brim is Otto Falk.\n");
    }

    std::vector<Json> checked(const std::string& arguments) const {
        const Outcome outcome = run("check " + arguments + " --lang en --json");
        EXPECT_EQ(outcome.status, 0) << outcome;
        std::vector<Json> lines;
        for (const std::string& line : split_lines(outcome.out)) {
            lines.push_back(Json::parse(line));
        }
        return lines;
    }
};

TEST_F(CheckCommand, GivesALineForEachOutput) {
    const std::vector<Json> lines = checked("terse.txt --corpus towns.xml");
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0]["triples"], Json::array({"mentioned", "missing"}));
    EXPECT_NEAR(lines[0]["coverage"].get<double>(), 0.5, 0.15);
    EXPECT_THAT(lines[0]["problems"].at(0)["message"].get<std::string>(), testing::HasSubstr("Nora"));
    EXPECT_EQ(lines[1]["entry"], 2);
    EXPECT_EQ(lines[1]["problems"], Json::array());
    EXPECT_THAT(run("check terse.txt --corpus towns.xml --lang en").out,
                testing::HasSubstr("Alba | mayor | Nora_Quist"));
}

TEST_F(CheckCommand, ChecksTheCorpussOwnTextsAndTheEmptyOnesToo) {
    const std::vector<Json> lines = checked("--corpus towns.xml");
    ASSERT_EQ(lines.size(), 3);
    EXPECT_EQ(lines[1]["entry"], 1);
    EXPECT_EQ(lines[1]["coverage"], 0);
    EXPECT_EQ(lines[1]["problems"].at(0)["check"], "empty");
    EXPECT_THAT(run("check --corpus towns.xml --lang en --learn-from towns.xml").err,
                testing::HasSubstr("2 of the entries to learn from are being checked"));
    expect_refusal("check --corpus towns.xml --lang cy", 1, {"no texts in Welsh"});
}

TEST_F(CheckCommand, UsesAProjectsOverridesAndLexicon) {
    run_for_json("project create work towns.xml");
    run_for_json("project import-outputs work terse.txt --lang en");
    const auto coverage = [this] {
        return run_for_json("compare work -m coverage")["systems"][0]["scores"]["coverage"].get<double>();
    };
    const double before = coverage();
    run_for_json("project verdict work 1 2 mentioned --system terse");
    EXPECT_EQ(checked("--corpus work --system terse")[0]["triples"][1], "mentioned");
    EXPECT_GT(coverage(), before + 25);
    EXPECT_EQ(run_for_json("project verdicts work")["verdicts"].at(0)["in_force"], true);
    expect_refusal("project verdict work 1 3 missing --system terse", 2, {"no triple 3"});

    write_file(folder / "other.txt", "Alba is in Zornmark.\nBrim\n");
    run_for_json("lexicon add work Veltria Zornmark --lang en");
    EXPECT_EQ(checked("other.txt --corpus work")[0]["triples"][0], "mentioned");
    EXPECT_EQ(run_for_json("lexicon show work --lang en --search zorn")["found"], 1);
}

TEST_F(CheckCommand, ScoresCoverageOnlyWithTriples) {
    const Json scores = run_for_json("score terse.txt --corpus towns.xml --lang en -m bleu,coverage");
    EXPECT_GT(scores["reference_coverage"], scores["systems"][0]["scores"]["coverage"]);
    expect_refusal("score terse.txt --refs terse.txt --lang en -m coverage", 1, {"needs the entries' triples"});
    run_for_json("report terse.txt --corpus towns.xml --lang en -m coverage --out report.html");
    EXPECT_THAT(read_file(folder / "report.html"), testing::HasSubstr("Position in the input"));
}

TEST_F(CheckCommand, GuidesARealModel) {
    train_briefly();
    const Json generated =
        run_for_json("generate towns.xml --model run --split auto --max-new-tokens 8 --out auto.txt");
    EXPECT_THAT(generated["system"].get<std::string>(), testing::HasSubstr("guided by facts"));
    EXPECT_EQ(read_lines(folder / "auto.txt").size(), 2);
}

} // namespace
} // namespace verbena
