#include "command_test.h"
#include "jobs/launch_mark.h"
#include "jobs/resuming.h"
#include "support/eventually.h"

#include <csignal>

namespace verbena {
namespace {

class ResumeCommand : public CommandTest {
protected:
    static std::string training(const std::string& flags) {
        return "train --model tiny --train sample/dev.xml --lang cy --batch 2 --max-steps 60 --device cpu " + flags;
    }

    std::string weights_in(const std::string& name) const {
        return read_file(folder / name / "model/model.safetensors");
    }

    /// Returns the command, once the run has saved a step.
    pid_t start_endless(const RunFolder& run) {
        const pid_t command =
            start("train --model tiny --train sample/dev.xml --lang cy --batch 2 --max-steps 10000000 "
                  "--device cpu --save-every 1 --out " +
                  run.name());
        EXPECT_TRUE(eventually([&run] { return saved_step(run) > 0; }));
        return command;
    }

    ScopedVariable threads{"OMP_NUM_THREADS", "1"};
};

TEST_F(ResumeCommand, GoesOnOnlyWithTheSameSettingsAndData) {
    const Json unbroken = run_for_json(training("--out unbroken --resume"));
    EXPECT_EQ(unbroken["resumed_from_step"], 0);

    const pid_t command = start(training("--out run --save-every 1 --json"));
    ASSERT_TRUE(eventually([this] { return saved_step(RunFolder(folder / "run")) > 0; }));
    ::kill(command, SIGTERM);
    const Json stopped = finish(command).json();
    ASSERT_EQ(stopped["stopped"], true);

    expect_refusal(training("--out run"), 1, {"--resume"});
    expect_refusal(training("--out run --resume --seed 2"), 1, {"training.seed was 1 and is now 2"});
    expect_refusal(training("--out run --resume --dev sample/test.xml"), 1, {"dev.jsonl had 0 samples"});
    expect_refusal("train --out run --resume --batch 4", 2, {"--batch", "whole command"});
    expect_refusal("train --out absent --resume", 1, {"holds no run"});

    const Json resumed = run_for_json(training("--out run --resume"));
    EXPECT_EQ(resumed["resumed_from_step"], stopped["steps"]);
    EXPECT_EQ(resumed["steps"], 60);
    EXPECT_EQ(resumed["last_loss"], unbroken["last_loss"]);
    EXPECT_TRUE(weights_in("run") == weights_in("unbroken"));
    EXPECT_EQ(run_for_json("train --out run --resume")["steps"], 60);

    const auto job = std::get<TrainingJob>(RunFolder(folder / "run").job());
    EXPECT_THAT(job.data_hash, testing::SizeIs(64));
    EXPECT_EQ(job.data_hash, std::get<TrainingJob>(RunFolder(folder / "unbroken").job()).data_hash);
}

TEST_F(ResumeCommand, IsNotHeldUpByTheJobOfAKilledCommand) {
    const RunFolder run(folder / "killed");
    const pid_t command = start_endless(run);
    ::kill(command, SIGKILL);
    finish(command);
    run_for_json(training("--out next --detach"));
    EXPECT_TRUE(eventually([this] { return status_of(folder / "next").state == RunState::finished; }));
    EXPECT_EQ(status_of(run.path()).state, RunState::stopped);
    EXPECT_TRUE(run.has_model());
    run.request_stop();
}

TEST_F(ResumeCommand, IsNotHeldUpByTheJobOfAKilledExperiment) {
    const RunFolder run(folder / "grid/runs/quick-tiny-cy");
    const pid_t command = start("experiment quick-tiny --train sample/dev.xml --test sample/test.xml --lang cy "
                                "--set train.max_steps=10000000 --set train.batch=2 --device cpu --out grid");
    ASSERT_TRUE(eventually([&run] { return !status_of(run.path()).steps.empty(); }));
    ::kill(command, SIGKILL);
    finish(command);
    run_for_json(training("--out next --detach"));
    EXPECT_TRUE(eventually([this] { return status_of(folder / "next").state == RunState::finished; }));
    EXPECT_EQ(status_of(run.path()).state, RunState::stopped);
    run.request_stop();
}

TEST_F(ResumeCommand, WaitsForTheJobOfAClosedTerminal) {
    const RunFolder run(folder / "hung-up");
    const pid_t command = start_endless(run);
    ::kill(command, SIGHUP);
    EXPECT_EQ(finish(command).status, -SIGHUP);
    run_for_json(training("--out next --detach"));
    EXPECT_TRUE(eventually([this] { return !status_of(folder / "next").note.empty(); }));
    EXPECT_EQ(status_of(run.path()).state, RunState::running);
    run.request_stop();
    EXPECT_TRUE(eventually([this] { return status_of(folder / "next").state == RunState::finished; }));
}

TEST_F(ResumeCommand, GoesOnWhereNoQueueCanBeKept) {
    const ScopedVariable state("XDG_STATE_HOME", "/dev/null");
    const pid_t command = start(training("--out run --save-every 1 --json"));
    ASSERT_TRUE(eventually([this] { return saved_step(RunFolder(folder / "run")) > 0; }));
    ::kill(command, SIGTERM);
    const Json stopped = finish(command).json();
    const Json resumed = run_for_json(training("--out run --resume"));
    EXPECT_EQ(resumed["resumed_from_step"], stopped["steps"]);
    EXPECT_EQ(resumed["steps"], 60);
}

TEST_F(ResumeCommand, StartsAgainAfterAKillWhileTheRunWasBeingMade) {
    const RunFolder run(folder / "run");
    write_file(run.dev_samples(), "half a line");
    expect_refusal(training("--out run --resume"), 1, {"new or empty folder"});
    write_file(launch_mark(run.path()), "");
    EXPECT_EQ(run_for_json(training("--out run --resume"))["steps"], 60);
    EXPECT_FALSE(fs::exists(launch_mark(run.path())));
}

TEST_F(ResumeCommand, TakesItsRankFromTorchrunsVariables) {
    const ScopedVariable count("WORLD_SIZE", "2");
    const auto start_as = [this](const char* rank) {
        const ScopedVariable number("RANK", rank);
        return start(training("--out run --json"));
    };
    const pid_t second = start_as("1");
    const Outcome first = finish(start_as("0"));
    ASSERT_EQ(first.status, 0) << first;
    EXPECT_THAT(first.json()["device"].get<std::string>(), testing::StartsWith("2 × CPU"));
    EXPECT_EQ(finish(second).status, 0);
}

} // namespace
} // namespace verbena
