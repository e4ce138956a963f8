#include "command_test.h"

namespace verbena {
namespace {

class SplitsCommand : public CommandTest {};

TEST_F(SplitsCommand, CountsPartsAndScoresEachSplit) {
    const Json counts = run_for_json("splits sample --subset test --limits 2").at("tables");
    ASSERT_EQ(counts.size(), 1);
    EXPECT_EQ(counts[0]["rows"][3][0], "By subject, at most 2");

    const Json tables =
        run_for_json("splits sample --subset test --limits 2 --model rules --lang en -m bleu --changed-by subject")
            .at("tables");
    ASSERT_EQ(tables.size(), 5);
    const int changed = counts[0]["rows"][2][2]["value"];
    EXPECT_EQ(tables[1]["title"], "Scores on " + std::to_string(changed) + " entries");
    expect_refusal("splits sample --model rules --lang en --changed-by whole", 2, {"changes none"});
    expect_refusal("splits sample --limits 0", 2, {"--limits"});
}

TEST_F(SplitsCommand, PromptsFollowThePartsThatAProjectKeeps) {
    run_for_json("project create p");
    run_for_json("project add p --triple 'A | one | B' --triple 'A | two | C'");
    const auto prompts = [this] { return run("prompts p --lang en --split subject").out; };
    const std::string before = prompts();
    expect_refusal("project set-parts p 1 --to 1/3", 1, {"1/3", "from 1 to 2"});
    run_for_json("project set-parts p 1 --to 2/1");
    EXPECT_EQ(run_for_json("project show p 1")["entries"][0]["parts"], "2/1");
    EXPECT_THAT(prompts(), testing::ContainsRegex("\"part\":1.*two.*\"part\":2.*one"));
    run_for_json("project clear-parts p 1");
    EXPECT_EQ(prompts(), before);
}

} // namespace
} // namespace verbena
