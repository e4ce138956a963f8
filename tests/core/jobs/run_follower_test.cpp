#include "jobs/run_follower.h"
#include "jobs/run_writer.h"
#include "support/support.h"

#include <fstream>
#include <thread>

namespace verbena {
namespace {

class FollowedRun : public testing::Test {
protected:
    RunState state() {
        follower.update();
        return follower.status().state;
    }

    TemporaryFolder folder;
    RunFolder run = RunFolder::create(folder.path(), TrainingJob());
    RunFollower follower{run};
};

TEST_F(FollowedRun, GoesThroughItsStates) {
    const RunWriter writer(run);
    EXPECT_EQ(state(), RunState::loading);
    writer.emit_event(Started());
    EXPECT_EQ(state(), RunState::running);
    EXPECT_FALSE(follower.update());
    run.request_stop();
    EXPECT_EQ(state(), RunState::stopping);
    writer.emit_event(Finished{.was_stopped = true, .steps = 7});
    EXPECT_EQ(state(), RunState::stopped);
    EXPECT_EQ(follower.status().finished->steps, 7);
}

TEST_F(FollowedRun, KeepsTheReasonForAFailure) {
    RunWriter(run).emit_event(Failed{Message(phrase("No %1."), "luck")});
    EXPECT_EQ(state(), RunState::failed);
    EXPECT_EQ(follower.status().failure.text(), "No luck.");
}

TEST_F(FollowedRun, IsInterruptedWhenItsWorkerLeavesNoLastWord) {
    RunWriter(run).emit_event(Trained{.step = 3});
    EXPECT_EQ(state(), RunState::interrupted);
    EXPECT_THAT(follower.status().failure.text(), testing::HasSubstr("killed"));
    EXPECT_EQ(follower.status().steps.size(), 1);
    EXPECT_FALSE(follower.update());
}

TEST_F(FollowedRun, ComesAliveWhenAWorkerIsStartedLater) {
    EXPECT_EQ(state(), RunState::interrupted);
    const RunWriter writer(run);
    EXPECT_EQ(state(), RunState::loading);
    EXPECT_TRUE(follower.status().failure.empty());
}

TEST_F(FollowedRun, LeavesATornLineForLater) {
    const std::string line = to_line(Trained{.step = 12});
    std::ofstream events(run.events());
    events << "damaged\n" << line.substr(0, 20) << std::flush;
    follower.update();
    EXPECT_TRUE(follower.status().steps.empty());
    events << line.substr(20) << '\n' << std::flush;
    EXPECT_TRUE(follower.update());
    EXPECT_EQ(follower.status().steps.at(0).step, 12);
}

TEST_F(FollowedRun, TakesOneWorkerOnce) {
    const auto start_worker = [this] { const RunWriter writer(run); };
    {
        const RunWriter first(run);
        EXPECT_THAT(start_worker, fails_with("Another worker"));
        first.emit_event(Finished());
    }
    EXPECT_THAT(start_worker, fails_with("already been run"));
}

TEST_F(FollowedRun, NeverKeepsAWorkerFromStarting) {
    const std::jthread onlooker([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            follower.update();
        }
    });
    for (int attempt = 0; attempt < 2000; ++attempt) {
        ASSERT_NO_THROW(RunWriter{run});
    }
}

TEST_F(FollowedRun, GetsWholeLinesFromSeveralThreads) {
    const RunWriter writer(run);
    const auto report = [&writer] {
        for (int step = 0; step < 200; ++step) {
            writer.emit_event(Trained{.step = step});
        }
    };
    std::jthread other(report);
    report();
    other.join();
    follower.update();
    EXPECT_EQ(follower.status().steps.size(), 400);
}

} // namespace
} // namespace verbena
