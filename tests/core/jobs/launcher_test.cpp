#include "jobs/launcher.h"
#include "jobs/run_follower.h"
#include "support/eventually.h"
#include "support/support.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace verbena {
namespace {

using testing::HasSubstr;

class Launcher : public testing::Test {
protected:
    /// A script stands for a worker where the real one cannot be made to misbehave.
    RunFolder launch_script(const std::string& body) const {
        write_file(folder / "worker", "#!/bin/sh\n" + body);
        fs::permissions(folder / "worker", fs::perms::owner_all);
        return launch_run({.folder = folder / "a run; $(of ŵ)", .command = Invocation{.words = {folder / "worker"}}});
    }

    static RunStatus wait_for_end(const RunFolder& run) {
        RunFollower follower(run);
        EXPECT_TRUE(eventually([&] { return follower.update() && !is_active(follower.status().state); }));
        return follower.status();
    }

    TemporaryFolder folder;
};

TEST_F(Launcher, RunsTheRealWorkerAfterItsNotices) {
    const auto prepare = [](const RunFolder& run) {
        write_samples(run.training_samples(),
                      std::vector<Sample>{{.source = "Alba city", .target = "Alba is a city."}});
    };
    const RunFolder run = launch_run({.folder = folder / "run",
                                      .job = TrainingJob{.training = {.length = {.steps = 2}}},
                                      .prepare = prepare,
                                      .notices = {Message(phrase("Mind %1."), "ŵ")}});
    const RunStatus status = wait_for_end(run);
    ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
    EXPECT_EQ(status.notices.at(0).text(), "Mind ŵ.");
    EXPECT_TRUE(run.has_model());
}

TEST_F(Launcher, ShowsARunAsLoadingBeforeItsWorkerTakesHold) {
    const RunFolder run = launch_script(R"(while [ -d "$1" ] && [ ! -e "$1/go" ]; do sleep 0.02; done)");
    RunFollower follower(run);
    follower.update();
    EXPECT_EQ(follower.status().state, RunState::loading);
    write_file(run.path() / "go", "");
    EXPECT_EQ(wait_for_end(run).state, RunState::interrupted);
}

TEST_F(Launcher, QuotesAWorkerThatDiesAtOnce) {
    const RunStatus status = wait_for_end(launch_script("echo first; echo 'libtorch_cpu.so: missing' >&2; exit 127"));
    EXPECT_EQ(status.state, RunState::interrupted);
    EXPECT_THAT(status.failure.text(), testing::EndsWith("it last said: libtorch_cpu.so: missing"));
}

TEST_F(Launcher, DetachesTheWorker) {
    write_file(folder / "private", "");
    const int inheritable = ::open((folder / "private").c_str(), O_RDONLY);
    const RunFolder run = launch_script(R"sh(
        [ "$(cut -d' ' -f6 /proc/$$/stat)" = $$ ] && echo "leads its session"
        ls -l /proc/$$/fd)sh");
    wait_for_end(run);
    ::close(inheritable);

    const std::string log = read_file(run.log());
    EXPECT_THAT(log, HasSubstr("leads its session"));
    EXPECT_THAT(log, HasSubstr("0 -> /dev/null"));
    EXPECT_THAT(log, testing::Not(HasSubstr((folder / "private").string())));
    const auto has_no_child = [] {
        siginfo_t child{};
        return ::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) < 0;
    };
    EXPECT_TRUE(eventually(has_no_child));
}

TEST_F(Launcher, LeavesNothingWhenTheWorkerIsMissing) {
    const auto launch = [this] {
        launch_run({.folder = folder / "run", .command = Invocation{.words = {folder / "absent"}}});
    };
    EXPECT_THAT(launch, fails_with("Cannot start", "absent"));
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

} // namespace
} // namespace verbena
