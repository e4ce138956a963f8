#include "command_test.h"
#include "text/lines.h"

namespace verbena {
namespace {

using ScoreCommand = CommandTest;

TEST_F(ScoreCommand, ScoresAgainstReferenceFiles) {
    write_file(folder / "short.txt", "a b c d\n");
    write_file(folder / "reference0", "a b c d e f g h i j");
    write_file(folder / "reference1", "\n");
    const Json system = run_for_json("score short.txt --refs reference0 reference1 --lang en")["systems"][0];
    EXPECT_EQ(system["name"], "short");
    EXPECT_NEAR(system["scores"]["bleu"].get<double>(), 22.31, 0.005);
    EXPECT_EQ(system["scores"].size(), 4);
    EXPECT_EQ(system["signatures"].size(), 4);
}

TEST_F(ScoreCommand, FollowsTheProfileAndTheMetrics) {
    write_file(folder / "yes.txt", "Ie\n");
    const std::string score = "score yes.txt --refs yes.txt --lang cy --metrics chrf++";
    EXPECT_EQ(run_for_json(score)["systems"][0]["scores"].size(), 1);
    EXPECT_NEAR(run_for_json(score)["systems"][0]["scores"]["chrf++"].get<double>(), 37.5, 0.005);
    EXPECT_NEAR(run_for_json(score + " --profile sacrebleu")["systems"][0]["scores"]["chrf++"].get<double>(), 100,
                0.005);
}

TEST_F(ScoreCommand, TakesTheFlagsOfTheChallengesScorer) {
    write_file(folder / "hypothesis", "a b c d\n");
    write_file(folder / "refs/reference0", "w x y z\n");
    write_file(folder / "refs/reference1", "a b x y\n");
    write_file(folder / "refs/reference2", "a b c d\n");
    const Json all = run_for_json("score hypothesis --refs refs/* --lang en");
    EXPECT_EQ(run_for_json("score -ref refs/reference -hyp hypothesis"), all);
    EXPECT_EQ(run_for_json("score hypothesis --refs refs --lang en"), all);
    EXPECT_EQ(run_for_json("score -hyp hypothesis -ref=refs/reference -nr 2 -lng cy -m BLEU,ter,bleurt"),
              run_for_json("score hypothesis --refs refs/reference0 refs/reference1 --lang cy --metrics bleu,ter"));
    EXPECT_EQ(run_for_json("score -H hypothesis -R refs/reference2 -nr 1 -m ter")["systems"][0]["scores"]["ter"], 0);
    expect_refusal("score -hyp hypothesis -ref refs/reference -nr 4", 1, {"4 reference files", "only 3"});
    expect_refusal("score -hyp hypothesis -ref refs/reference -m rouge", 2, {"rouge", "meteor"});
    expect_refusal("score -hyp hypothesis -ref refs/gold", 1, {"refs/gold"});
}

TEST_F(ScoreCommand, ReadsOutputsFromStandardInputAndFromAFolder) {
    write_file(folder / "all/one.txt", "a b c d\n");
    write_file(folder / "all/two.cy", "a b c x\n");
    write_file(folder / "all/reference0", "a b c d\n");
    write_file(folder / "all/README.txt", "Two\nsystems\n");
    const Json systems = run_for_json("score all --refs all --lang cy")["systems"];
    ASSERT_EQ(systems.size(), 2);
    EXPECT_EQ(systems[1]["name"], "two");
    for (const std::string output : {"", "-"}) {
        EXPECT_EQ(run_for_json("score " + output + " --refs all --lang cy <all/two.cy")["systems"][0]["scores"],
                  systems[1]["scores"]);
    }
    expect_refusal("score sample --refs all --lang cy", 1, {"sample holds no outputs"});
}

TEST_F(ScoreCommand, GivesBertScoreInThreePartsOrSaysWhyNot) {
    write_file(folder / "a.txt", "Ana is the mayor.\n");
    fs::create_directory_symlink(test_data("models/bert"), folder / "encoder");
    const std::string score = "score a.txt --refs a.txt --lang en ";
    const Json system = run_for_json(score + "-m bert --bertscore-model encoder --bertscore-layer 1")["systems"][0];
    for (const char* part : {"bertscore", "bertscore-p", "bertscore-r"}) {
        EXPECT_NEAR(system["scores"][part].get<double>(), 100, 0.05);
        EXPECT_THAT(system["signatures"][part].get<std::string>(), testing::HasSubstr("model:encoder|layer:1"));
    }

    const Json without = run_for_json(score + "--metrics bleu,bertscore");
    EXPECT_EQ(without["systems"][0]["scores"].size(), 1);
    EXPECT_THAT(without["unavailable"]["bertscore"].get<std::string>(), testing::HasSubstr("roberta-large"));
    EXPECT_THAT(run(score + "--metrics bleu,bertscore").out, testing::HasSubstr("not available"));
    expect_refusal(score + "--metrics bertscore", 1, {"BERTScore is not available", "roberta-large"});
}

TEST_F(ScoreCommand, UsesMeteorsOwnDataWhereItIsNamed) {
    write_file(folder / "a.txt", "Ana is the mayor.\n");
    fs::create_directory_symlink(test_data("metrics/meteor"), folder / "meteor");
    const std::string score = "score a.txt --refs a.txt --lang en -m meteor --meteor-data ";
    EXPECT_THAT(run(score + "meteor").out, testing::HasSubstr("paraphrase|function:meteor"));
    expect_refusal(score + "sample", 1, {"METEOR is not available", "sample is not Meteor 1.5"});
}

TEST_F(ScoreCommand, SaysWhereAnOutputSlipsAgainstACorpus) {
    run_for_json("generate sample/test.xml --model rules --lang cy --out whole.txt");
    std::vector<std::string> lines = read_lines(folder / "whole.txt");
    lines.erase(lines.begin() + 11);
    write_lines(folder / "short.txt", lines);
    expect_refusal("score short.txt --corpus sample --lang en", 1,
                   {"39 lines", "test set has 40", "line 12 is the text for entry 13."});
}

TEST_F(ScoreCommand, AlignsItsTableByColumnsNotBytes) {
    write_file(folder / "dw\u0302r.txt", "a b c d\n");
    write_file(folder / "系统系统.txt", "x\n");
    EXPECT_THAT(run("score dw\u0302r.txt 系统系统.txt --refs dw\u0302r.txt --lang cy --metrics bleu").out,
                testing::StartsWith("System      BLEU\n"
                                    "dw\u0302r       100.00\n"
                                    "系统系统    0.00\n"));
}

TEST_F(ScoreCommand, FindsTheSubsetThatAnOutputIsFor) {
    run_for_json("generate sample --subset test --model rules --lang en --out test.txt");
    run_for_json("generate sample/dev.xml --model rules --lang en --out dev.txt");
    const Json in_whole = run_for_json("score test.txt --corpus sample --lang en");
    EXPECT_EQ(in_whole["scored_entries"], 40);
    EXPECT_EQ(in_whole, run_for_json("score test.txt --corpus sample/test.xml --lang en"));
    expect_refusal("score test.txt dev.txt --corpus sample --lang en", 1, {"40", "30", "different entries"});
    expect_refusal("score test.txt --corpus sample --lang de", 1, {"no texts in German", "English (en)"});
}

TEST_F(ScoreCommand, RefusesDifferentLengthsAndMissingFiles) {
    write_file(folder / "two.txt", "a\nb\n");
    write_file(folder / "three.txt", "a\nb\nc\n");
    expect_refusal("score two.txt --refs three.txt --lang en", 1, {"two.txt has 2 lines", "three.txt has 3"});
    expect_refusal("score two.txt --corpus sample/test.xml --lang en", 1, {"two.txt has 2 lines", "40"});
    expect_refusal("score absent.txt --refs two.txt --lang en", 1, {"absent.txt"});
}

TEST_F(ScoreCommand, ReadsTheRealBretonReferences) {
    if (!real_data()) {
        GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
    }
    fs::create_directory_symlink(fs::absolute(*real_data() / "data"), folder / "real");
    const Json result =
        run_for_json("score real/outputs/br/CUNI-Wue.txt --refs real/webnlg-2023/test-references/br_* --lang br");
    EXPECT_EQ(result["entries"], 1779);
    EXPECT_NEAR(result["systems"][0]["scores"]["bleu"].get<double>(), 10.09, 0.01);
}

} // namespace
} // namespace verbena
