#include "command_test.h"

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
    EXPECT_EQ(system["scores"].size(), 3);
    EXPECT_EQ(system["signatures"].size(), 3);
}

TEST_F(ScoreCommand, FollowsTheProfileAndTheMetrics) {
    write_file(folder / "yes.txt", "Ie\n");
    const std::string score = "score yes.txt --refs yes.txt --lang cy --metrics chrf++";
    EXPECT_EQ(run_for_json(score)["systems"][0]["scores"].size(), 1);
    EXPECT_NEAR(run_for_json(score)["systems"][0]["scores"]["chrf++"].get<double>(), 37.5, 0.005);
    EXPECT_NEAR(run_for_json(score + " --profile sacrebleu")["systems"][0]["scores"]["chrf++"].get<double>(), 100,
                0.005);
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
