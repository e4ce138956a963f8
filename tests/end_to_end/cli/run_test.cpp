#include "command_test.h"

namespace verbena {
namespace {

using testing::HasSubstr;

class RunCommands : public CommandTest {
protected:
    std::string training = "train --model tiny --max-steps 1 --train sample --lang cy ";
};

TEST_F(RunCommands, EstimateWithoutMakingARun) {
    const Json estimate = run_for_json(training + "--batch 3 --estimate --out run");
    EXPECT_EQ(estimate["fits"], true);
    EXPECT_EQ(estimate["first_batch"].size(), 3);
    EXPECT_GT(estimate["memory_limit"], estimate["memory"]);
    EXPECT_FALSE(fs::exists(folder / "run"));

    const Outcome refused = run(training + "--estimate --memory 0.01");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.out, HasSubstr("The first batch"));
    EXPECT_THAT(refused.err, HasSubstr("Error: Training needs about"));
    expect_refusal(training + "--estimate --memory 0", 2, {"--memory"});
}

TEST_F(RunCommands, ShowARunAndWhereAnotherDiffers) {
    run_for_json(training + "--out 'run one' --keep-vocabulary");
    const Json shown = run_for_json("run show 'run one'");
    EXPECT_EQ(shown["data_hash"].get<std::string>().size(), 64);
    EXPECT_EQ(shown["train.keep_vocabulary"], "true");
    EXPECT_EQ(shown["command"], "verbena-cli " + training + "--out 'run one' --keep-vocabulary --json");
    EXPECT_THAT(run("run log 'run one'").out, HasSubstr("Finished at step 1."));
    EXPECT_EQ(run_for_json("run samples 'run one'")["samples"][0]["outputs"][0]["step"], 1);

    write_file(folder / "like.toml", run("run recipe 'run one'").out);
    run_for_json("train like.toml --train sample --batch 2 --out two");
    Json differences = run_for_json("run diff 'run one' two")["differences"];
    differences.erase("title");
    EXPECT_EQ(differences, Json::parse(R"({"train.batch": ["16", "2"]})"));
    expect_refusal("run diff two sample", 1, {"sample is not a run"});
}

TEST_F(RunCommands, RefuseATrialWithoutCorrections) {
    expect_refusal("trial quick-tiny --train sample --lang cy --out trial", 1, {"nothing to compare"});
    EXPECT_FALSE(fs::exists(folder / "trial"));
}

} // namespace
} // namespace verbena
