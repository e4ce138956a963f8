#include "command_test.h"

namespace verbena {
namespace {

using ModelCommand = CommandTest;

TEST_F(ModelCommand, ShowsExportsAndRemovesARun) {
    train_briefly();
    const Json shown = run_for_json("model show run --json");
    EXPECT_EQ(shown["languages"], Json{"en"});
    EXPECT_EQ(shown["problem"], nullptr);
    EXPECT_EQ(run_for_json("model export run --out exported --json")["weights"], shown["weights"]);
    expect_refusal("model export run --out sample", 1, {"new or empty"});

    expect_refusal("model remove run", 1, {"for good", "--force"});
    EXPECT_EQ(run_for_json("model remove run/ --force --json")["bytes"], shown["bytes"]);
    EXPECT_FALSE(fs::exists(folder / "run"));
    EXPECT_EQ(run("generate sample --subset test --model exported --lang en --max-new-tokens 2 --out out.txt").status,
              0);
}

TEST_F(ModelCommand, SuggestsWhatAnEmptyCacheLacks) {
    EXPECT_THAT(run_for_json("model list --json")["models"], testing::IsEmpty());
    EXPECT_THAT(run("model list --suggested").out, testing::ContainsRegex("nllb.*non-commercial"));
    expect_refusal("model download google/mt5-small", 1, {"HF_HUB_OFFLINE"});
    expect_refusal("model remove sample --force", 1, {"is not a model"});
}

} // namespace
} // namespace verbena
