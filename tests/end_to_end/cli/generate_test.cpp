#include "command_test.h"
#include "jobs/run_follower.h"
#include "support/eventually.h"
#include "text/lines.h"

#include <csignal>

namespace verbena {
namespace {

class GenerateCommand : public CommandTest {
protected:
    /// Returns once the worker is at work.
    std::pair<pid_t, RunFollower> start_long_generation() const {
        train_briefly();
        const pid_t command = start("generate sample --model run --out texts.txt --beams 50 --max-new-tokens 500");
        EXPECT_TRUE(eventually([this] { return !list_runs(folder / "tmp").empty(); }));
        RunFollower worker(list_runs(folder / "tmp").at(0));
        EXPECT_TRUE(eventually([&worker] { return worker.update() && worker.status().started; }));
        return {command, worker};
    }
};

TEST_F(GenerateCommand, WritesALineAnEntryAndFlagsThoseCutOff) {
    train_briefly();
    const Outcome outcome = run("generate sample/test.xml --model run --out out/texts.txt --split subject --json");
    EXPECT_EQ(outcome.json()["entries"], 40);
    EXPECT_GT(outcome.json()["seconds"].get<double>(), 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("reached the length limit"));
    EXPECT_EQ(read_lines(folder / "out/texts.txt").size(), 40);
    EXPECT_TRUE(fs::is_empty(folder / "tmp"));
}

TEST_F(GenerateCommand, ReplacesAFileOnlyByForce) {
    write_file(folder / "texts.txt", "mine");
    const std::string generate = "generate sample/dev.xml --lang en --out texts.txt ";
    expect_refusal(generate + "--model rules", 1, {"texts.txt already exists", "--force"});
    expect_refusal(generate + "--model ./absent --force", 1, {"./absent"});
    EXPECT_EQ(read_file(folder / "texts.txt"), "mine");
    run_for_json(generate + "--model rules --force");
    EXPECT_EQ(read_lines(folder / "texts.txt").size(), 30);
}

TEST_F(GenerateCommand, PassesOnItsWorkersFailure) {
    train_briefly();
    fs::resize_file(folder / "run/model/model.safetensors", 1000);
    expect_refusal("generate sample --model run --out texts.txt", 1, {"model.safetensors"});
    EXPECT_FALSE(fs::exists(folder / "texts.txt"));
}

TEST_F(GenerateCommand, LeavesNothingAtCtrlC) {
    const pid_t command = start_long_generation().first;
    ::killpg(command, SIGINT);
    EXPECT_EQ(finish(command).status, 1);
    EXPECT_FALSE(fs::exists(folder / "texts.txt"));
    EXPECT_TRUE(fs::is_empty(folder / "tmp"));
}

TEST_F(GenerateCommand, TakesItsWorkerWithItWhenKilled) {
    auto generation = start_long_generation();
    RunFollower& worker = generation.second;
    ::kill(generation.first, SIGKILL);
    finish(generation.first);
    EXPECT_TRUE(eventually([&worker] { return worker.update() && !is_active(worker.status().state); }));
    EXPECT_EQ(worker.status().state, RunState::stopped);
}

} // namespace
} // namespace verbena
