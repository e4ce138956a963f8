// Jobs through a real sshd and a real Slurm, which `site.sh` runs for the length of a test.
#include "actions/jobs/test_place.h"
#include "jobs/resuming.h"
#include "jobs_support.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace verbena {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Elsewhere : public JobsTest {
protected:
    void open_site(std::vector<std::string> words) {
        constexpr int exit_for_skipping = 77;
        words.insert(words.begin(),
                     {"bash", fs::canonical(test_data(".")) / "../end_to_end/jobs/site.sh", site.path()});
        ASSERT_EQ(::pipe2(orders_.data(), O_CLOEXEC), 0);
        script_.emplace(Invocation{.words = words},
                        ChildStreams{.input = orders_[0], .output = said_.descriptor(), .errors = said_.descriptor()});
        eventually([this] { return fs::exists(site / "ready") || script_->wait({}); });
        if (script_->wait({}).value_or(ExitStatus()).code == exit_for_skipping) {
            GTEST_SKIP() << said_.text();
        }
        ASSERT_TRUE(fs::exists(site / "ready")) << said_.text();
    }

    void TearDown() override {
        JobsTest::TearDown();
        if (script_) {
            ::close(orders_[0]);
            ::close(orders_[1]);
            EXPECT_TRUE(script_->wait(std::chrono::minutes(2)));
        }
    }

    void tell_site(const std::string& order) const {
        ASSERT_GT(::write(orders_[1], (order + '\n').data(), order.size() + 1), 0);
    }

    /// The program, the folder and ssh's settings all have the awkward name in their paths.
    Server awkward_server() const {
        const fs::path awkward = site / awkward_name;
        make_folder(awkward);
        fs::create_symlink(program_folder() / "verbena-cli", awkward / "cli");
        fs::create_symlink(site / "ssh_config", awkward / "config");
        return {
            .host = "site", .program = awkward / "cli", .folder = awkward / "jobs", .ssh_config = awkward / "config"};
    }

    static TrainingJob job_on(const JobPlace& place, TrainingJob job) {
        save_place(place, Overwrite::replace);
        job.hardware.placement.place = place.name;
        return job;
    }

    TemporaryFolder site;
    ScopedVariable slurm_settings{"SLURM_CONF", site / "slurm.conf"};

private:
    std::array<int, 2> orders_{};
    Capture said_;
    std::optional<ChildProcess> script_;
};

class OnServer : public Elsewhere {
protected:
    void SetUp() override { open_site({"ssh"}); }
};

class OnSlurm : public Elsewhere {
protected:
    void SetUp() override { open_site({"slurm"}); }
};

class OnCluster : public Elsewhere {
protected:
    void SetUp() override { open_site({"ssh", "slurm"}); }
};

TEST_F(OnServer, AJobSurvivesALostConnectionAndItsKeeper) {
    const JobPlace place{.name = awkward_name, .server = awkward_server()};
    const RunFolder run = submit(awkward_name, job_on(place, tiny_job()));
    ASSERT_TRUE(passes_step(run, 0));

    tell_site("cut");
    ASSERT_TRUE(reaches(run, RunState::unreachable));
    EXPECT_THAT(status_of(run).note.text(), HasSubstr("Cannot reach site"));
    end_processes(run, "verbena-cli", SIGKILL);
    ASSERT_TRUE(reaches(run, RunState::interrupted));
    EXPECT_THAT([&] { resume_job(run, {}); }, fails_with("is still at"));
    const std::int64_t step = status_of(run).steps.back().step;
    tell_site("mend");
    revive_jobs();
    ASSERT_TRUE(passes_step(run, step));

    control_job(run, JobControl::stop);
    ASSERT_TRUE(reaches(run, RunState::stopped));
    const RunStatus status = status_of(run);
    EXPECT_EQ(status.started->resumed_from_step, 0);
    EXPECT_EQ(std::ranges::adjacent_find(status.steps, std::greater_equal(), &Trained::step), status.steps.end());
    EXPECT_EQ(saved_step(run), status.finished->steps);
    EXPECT_TRUE(run.has_model());
    EXPECT_TRUE(fs::is_empty(fs::path(place.server->folder) / "runs"));

    resume_job(run, {});
    ASSERT_TRUE(passes_step(run, status.finished->steps));
    EXPECT_EQ(status_of(run).started->resumed_from_step, status.finished->steps);
}

TEST_F(OnServer, WhatIsWrongWithAPlaceIsNamed) {
    const Server good = awkward_server();
    const auto testing_of = [](const Server& server) {
        return [server] { test_place({.name = "place", .server = server}, {}); };
    };
    Server server = good;
    server.program = "$(touch pwned)";
    EXPECT_THAT(testing_of(server), fails_with("cannot be run on site", "$(touch pwned): not found"));
    server = good;
    server.folder = site / "ready" / "jobs";
    EXPECT_THAT(testing_of(server), fails_with("On site", "Cannot make the folder"));

    // A job that could not be sent is not held by the server.
    const RunFolder unsent = submit("unsent", job_on({.name = "place", .server = server}, tiny_job()));
    ASSERT_TRUE(reaches(unsent, RunState::failed));
    EXPECT_EQ(read_posting(unsent)->ticket, "");

    write_file(site / "user_key.pub", "");
    const RunFolder run = submit("run", job_on({.name = "place", .server = good}, tiny_job()));
    ASSERT_TRUE(reaches(run, RunState::failed));
    EXPECT_THAT(status_of(run).failure.text(), HasSubstr("Permission denied"));
}

TEST_F(OnSlurm, AJobSavesAtItsWarningAndGoesOnAfterQueueingAgain) {
    const RunFolder run =
        submit(awkward_name, job_on({.name = "slurm", .slurm = SlurmSettings{.minutes = 30}}, tiny_job()));
    ASSERT_TRUE(passes_step(run, 0));
    // This is what Slurm does shortly before the time limit.
    const std::string id = read_posting(run)->ticket;
    ASSERT_TRUE(run_to_end({.words = {"scancel", "--signal=TERM", id}}).exit.is_success());
    ASSERT_TRUE(reaches(run, RunState::queued));
    const std::int64_t step = saved_step(run);
    EXPECT_GT(step, 0);
    ASSERT_TRUE(passes_step(run, step));
    EXPECT_EQ(status_of(run).started->resumed_from_step, step);
    EXPECT_EQ(read_posting(run)->ticket, id);

    control_job(run, JobControl::stop);
    EXPECT_TRUE(reaches(run, RunState::stopped));
    EXPECT_EQ(run_to_end({.words = {"squeue", "--noheader"}}).output, "");
}

TEST_F(OnSlurm, TheSchedulerHasTheLastWord) {
    const RunFolder refused =
        submit("refused", job_on({.name = "a", .slurm = SlurmSettings{.partition = "none"}}, tiny_job()));
    ASSERT_TRUE(reaches(refused, RunState::failed));
    EXPECT_THAT(status_of(refused).failure.text(), HasSubstr("invalid partition"));

    const RunFolder run =
        submit("run", job_on({.name = "b", .slurm = SlurmSettings{.partition = "closed"}}, tiny_job()));
    const auto is_pending = [&] { return status_of(run).note.text().ends_with("is pending (PartitionDown)"); };
    ASSERT_TRUE(eventually(is_pending));
    control_job(run, JobControl::pause);
    ASSERT_TRUE(reaches(run, RunState::paused));
    EXPECT_EQ(run_to_end({.words = {"squeue", "--noheader"}}).output, "");

    control_job(run, JobControl::resume);
    ASSERT_TRUE(eventually(is_pending));
    run_to_end({.words = {"scancel", read_posting(run)->ticket}});
    ASSERT_TRUE(reaches(run, RunState::cancelled));
    EXPECT_EQ(status_of(run).failure.text(), "It was cancelled in Slurm.");
}

TEST_F(OnCluster, AJobRunsToItsEndThroughSshAndSlurm) {
    const Server server = awkward_server();
    command_json({"jobs", "places", "add", "cluster", "--host", "site", "--program", server.program, "--folder",
                  server.folder, "--ssh-config", server.ssh_config, "--slurm", "--no-gpus", "--minutes", "30"});
    EXPECT_THAT(command_json({"jobs", "places", "test", "cluster"})["findings"],
                Contains("Slurm would take a job with these settings."));

    const RunFolder base = submit(std::string("base ") + awkward_name, tiny_job(1));
    ASSERT_TRUE(reaches(base, RunState::finished));
    write_file(folder / "pairs.jsonl", R"({"source": "Alba city", "target": "Alba is a city."})");
    const RunFolder run(folder / awkward_name);
    const Json result = command_json({"train", "--model", base.model(), "--lora", "--train", "pairs.jsonl",
                                      "--max-steps", "3", "--out", run.path(), "--on", "cluster", "--ranks", "2"});
    EXPECT_EQ(result["steps"], 3);
    EXPECT_THAT(read_file(site / "slurmctld.log"), HasSubstr("_job_complete: JobId="));
    EXPECT_EQ(command_json({"jobs", "show", run.path()})["place"], "cluster");

    // The worker read the server's copy of the base, and the adapter that came back needs only this machine's.
    EXPECT_FALSE(fs::is_empty(fs::path(server.folder) / "models"));
    fs::remove_all(server.folder);
    EXPECT_EQ(command_json({"generate", "pairs.jsonl", "--model", run.path(), "--out", "texts.txt", "--max-new-tokens",
                            "2"})["entries"],
              1);
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder.path())) {
        EXPECT_NE(file.path().filename(), "pwned");
    }
}

} // namespace
} // namespace verbena
