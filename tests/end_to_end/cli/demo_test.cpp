#include "command_test.h"
#include "project/project.h"
#include "text/lines.h"

namespace verbena {
namespace {

using DemoCommand = CommandTest;

TEST_F(DemoCommand, TeachesTheTinyModelToWriteWell) {
    const Json systems = run_for_json("demo --out kept")["systems"];
    ASSERT_EQ(systems.size(), 3);
    EXPECT_EQ(systems[0]["name"], "tiny");
    EXPECT_EQ(systems[1]["name"], "tiny, split by subject");
    EXPECT_EQ(systems[2]["name"], "Rule-based");
    EXPECT_GT(systems[0]["scores"]["bleu"].get<double>(), 55);
    EXPECT_GT(systems[0]["scores"]["bleu"], systems[2]["scores"]["bleu"]);
    EXPECT_GT(systems[0]["scores"]["chrf++"], systems[2]["scores"]["chrf++"]);
    const auto is_whole_sentences = testing::MatchesRegex(R"([^a-z].* .*\.)");
    EXPECT_THAT(read_lines(folder / "kept/outputs/tiny.txt"),
                testing::Contains(is_whole_sentences).Times(testing::Ge(38)));

    EXPECT_EQ(Project::open(folder / "kept").systems().size(), 3);
    EXPECT_EQ(run_for_json("score kept/outputs/tiny.txt --corpus kept --lang en")["systems"][0], systems[0]);
}

TEST_F(DemoCommand, PrintsATableAndKeepsNothing) {
    const Outcome outcome = run("demo --lang cy --max-steps 2");
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::ContainsRegex(R"(System +BLEU +chrF\+\+ +TER)"));
    EXPECT_THAT(outcome.out, testing::HasSubstr("12 of 12 scored"));
    EXPECT_TRUE(fs::is_empty(folder / "tmp"));
    EXPECT_FALSE(fs::exists(folder / "data"));
}

TEST_F(DemoCommand, RefusesAnotherLanguageAndAnOccupiedFolder) {
    expect_refusal("demo --lang de --out kept", 1, {"no texts in German", "Maltese (mt)"});
    EXPECT_FALSE(fs::exists(folder / "kept"));
    expect_refusal("demo --out sample", 1, {"sample", "empty"});
}

} // namespace
} // namespace verbena
