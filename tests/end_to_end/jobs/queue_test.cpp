#include "jobs/file_lock.h"
#include "jobs/resuming.h"
#include "jobs_support.h"
#include "queue/board.h"

#include <csignal>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Queue : public JobsTest {
protected:
    /// Holds the processor as a job does, and costs none of it.
    std::optional<Descriptor> occupy(const std::string& name, std::vector<std::string> devices = {"cpu"}) const {
        make_folder(folder / name);
        std::optional<Descriptor> lock = open_locked(RunFolder(folder / name).log());
        change_board([&](Board& board) {
            board.add({.folder = fs::canonical(folder / name), .title = name, .devices = std::move(devices)});
        });
        return lock;
    }

    static std::vector<std::string> waiting_jobs() {
        std::vector<std::string> titles;
        for (const JobSummary& summary : JobsOverview().look()) {
            if (summary.position) {
                titles.push_back(summary.job.title);
            }
        }
        return titles;
    }

    static bool waits_for(const RunFolder& run, const std::string& title) {
        return eventually([&] { return status_of(run).note.text() == "Waiting for \"" + title + '"'; });
    }
};

TEST_F(Queue, StartsJobsOneAtATimeInTheOrderThatTheyWereMovedTo) {
    std::optional<Descriptor> holder = occupy("holder");
    const RunFolder first = submit("first", tiny_job(1));
    const RunFolder second = submit(awkward_name);
    EXPECT_TRUE(waits_for(first, "holder"));
    EXPECT_TRUE(waits_for(second, "first"));

    EXPECT_EQ(command_json({"jobs", "move", "3", "1"})["jobs"][1]["name"], awkward_name);
    holder.reset();
    ASSERT_TRUE(passes_step(second, 0));
    EXPECT_TRUE(waits_for(first, awkward_name));
    EXPECT_FALSE(status_of(first).started);
    EXPECT_THAT([&] { move_job(second, 0); }, fails_with("is not waiting"));

    EXPECT_EQ(command_json({"jobs", "stop", "3"})["state"], "stopped");
    EXPECT_TRUE(second.has_model());
    EXPECT_EQ(command_json({"jobs", "follow", "first"})["state"], "finished");
}

TEST_F(Queue, LetsOthersByAPausedJobWhichThenGoesOnWhereItWas) {
    const RunFolder slow = submit("slow");
    const RunFolder quick = submit("quick", tiny_job(1));
    ASSERT_TRUE(passes_step(slow, 0));
    EXPECT_EQ(command_json({"jobs", "pause", "slow"})["state"], "paused");
    const std::int64_t step = saved_step(slow);
    EXPECT_GT(step, 0);
    ASSERT_TRUE(reaches(quick, RunState::finished));
    EXPECT_EQ(status_of(slow).state, RunState::paused);

    command_json({"jobs", "resume", "slow"});
    ASSERT_TRUE(passes_step(slow, step));
    EXPECT_EQ(status_of(slow).started->resumed_from_step, step);
    EXPECT_EQ(command_json({"jobs", "cancel", "slow"})["state"], "cancelled");
    EXPECT_GE(saved_step(slow), step);
}

TEST_F(Queue, EndsWaitingJobsWithoutStartingThem) {
    const std::optional<Descriptor> holder = occupy("holder");
    const RunFolder stopped = submit("stopped");
    const RunFolder cancelled = submit("cancelled");
    const RunFolder deleted = submit("deleted");
    control_job(stopped, JobControl::pause);
    ASSERT_TRUE(reaches(stopped, RunState::paused));
    EXPECT_TRUE(waits_for(cancelled, "holder"));
    stopped.request_stop();
    control_job(cancelled, JobControl::cancel);
    EXPECT_TRUE(reaches(stopped, RunState::stopped));
    EXPECT_TRUE(reaches(cancelled, RunState::cancelled));
    EXPECT_FALSE(status_of(stopped).started);
    EXPECT_THAT([&] { control_job(cancelled, JobControl::pause); }, fails_with("cannot be paused", "cancelled"));

    EXPECT_TRUE(waits_for(deleted, "holder"));
    fs::rename(deleted.path(), folder / "bin");
    EXPECT_TRUE(eventually([this] { return !is_locked(folder / "bin" / "worker.log"); }));
    EXPECT_FALSE(fs::exists(deleted.path()));
}

TEST_F(Queue, ShowsAKilledWorkerAsInterruptedAndResumesIt) {
    TrainingJob job = tiny_job();
    job.hardware.save_every = 2;
    const RunFolder run = submit("run", job);
    ASSERT_TRUE(passes_step(run, 4));
    end_processes(run, "verbena-worker", SIGKILL);
    ASSERT_TRUE(reaches(run, RunState::interrupted));
    EXPECT_THAT(status_of(run).failure.text(), HasSubstr("killed"));

    const std::int64_t step = saved_step(run);
    EXPECT_GT(step, 0);
    EXPECT_EQ(command_json({"jobs", "resume", run.path()})["id"], 1);
    ASSERT_TRUE(passes_step(run, step));
    EXPECT_EQ(status_of(run).started->resumed_from_step, step);
}

TEST_F(Queue, KeepsItsOrderAndItsPausesOverARestart) {
    std::optional<Descriptor> holder = occupy("holder");
    const std::vector<RunFolder> runs{submit("paused"), submit("last", tiny_job(1)), submit("next")};
    control_job(runs[0], JobControl::pause);
    move_job(runs[2], 1);
    ASSERT_TRUE(reaches(runs[0], RunState::paused));
    for (const RunFolder& run : runs) {
        end_processes(run, "verbena-cli", SIGKILL);
        ASSERT_TRUE(reaches(run, RunState::interrupted));
    }
    EXPECT_EQ(command_json({"jobs"})["jobs"].size(), 4);
    EXPECT_THAT(waiting_jobs(), ElementsAre("paused", "next", "last"));
    holder.reset();
    ASSERT_TRUE(passes_step(runs[2], 0));
    EXPECT_EQ(status_of(runs[0]).state, RunState::paused);

    // A worker that has lost its keeper still holds its device.
    end_processes(runs[2], "verbena-cli", SIGKILL);
    revive_jobs();
    EXPECT_TRUE(waits_for(runs[1], "next"));
    EXPECT_EQ(status_of(runs[2]).state, RunState::running);

    end_processes(runs[2], "verbena-worker", SIGKILL);
    Json posting = read_json(runs[2].path() / posting_file);
    posting["boot"] = "an earlier one";
    write_json(runs[2].path() / posting_file, posting);
    revive_jobs();
    ASSERT_TRUE(reaches(runs[2], RunState::interrupted));
    EXPECT_EQ(status_of(runs[2]).failure.text(), "The machine was restarted.");
    EXPECT_TRUE(reaches(runs[1], RunState::finished));
}

TEST_F(Queue, GivesUpAJobWhosePlaceIsGone) {
    const std::optional<Descriptor> holder = occupy("holder");
    const RunFolder run = RunFolder::create(folder / "run", tiny_job());
    write_posting(run, {.place = "gone", .state = RunState::failed, .ticket = "1"});
    EXPECT_THAT(command({"jobs", "resume", "run"}).complaint, HasSubstr("There is no place \"gone\""));
    EXPECT_THAT(command({"jobs", "resume", "run", "--on", "here"}).complaint, HasSubstr("is still at \"gone\""));
    EXPECT_EQ(command_json({"jobs", "cancel", "run"})["state"], "cancelled");
    EXPECT_EQ(command_json({"jobs", "resume", "run", "--on", "here"})["state"], "queued");
}

TEST_F(Queue, GivesEachGpuToOneJob) {
    const std::optional<Descriptor> holder = occupy("holder", {"cuda:1"});
    const std::optional<Descriptor> on_cpu = occupy("on the processor");
    const std::optional<Descriptor> asker = occupy("asker", {});
    Board board = read_board();
    BoardEntry& job = board.entries.back();
    job.candidates = {"cuda:0", "cuda:1", "cuda:2"};
    ASSERT_NE(take_turn(board, job, 3), nullptr);
    EXPECT_EQ(take_turn(board, job, 3)->title, "holder");
    EXPECT_EQ(take_turn(board, job, 2), nullptr);
    EXPECT_THAT(job.devices, ElementsAre("cuda:0", "cuda:2"));
}

TEST_F(Queue, HoldsUpNeitherGenerationNorAJobThatSkipsIt) {
    const std::optional<Descriptor> holder = occupy("holder");
    write_file(folder / "pairs.jsonl", R"({"source": "Alba city", "target": "Alba is a city."})");
    const std::vector<std::string> train{"train",       "--model", "tiny",     "--train", "pairs.jsonl",
                                         "--max-steps", "1",       "--device", "cpu"};
    const auto with = [&train](std::vector<std::string> words) {
        words.insert(words.begin(), train.begin(), train.end());
        return words;
    };
    EXPECT_EQ(command_json(with({"--out", "later", "--detach"}))["state"], "queued");
    EXPECT_EQ(command_json(with({"--out", "now", "--now"}))["steps"], 1);
    EXPECT_EQ(command_json({"generate", "pairs.jsonl", "--model", "now", "--out", "texts.txt", "--max-new-tokens",
                            "2"})["entries"],
              1);
    EXPECT_THAT(waiting_jobs(), ElementsAre("later"));

    EXPECT_THAT(command(with({"--out", "nowhere", "--on", "mars"})).complaint, HasSubstr("There is no place \"mars\""));
    EXPECT_FALSE(fs::exists(folder / "nowhere"));
}

TEST_F(Queue, IsDoneWithoutWhereItCannotBeKept) {
    const ScopedVariable state("XDG_STATE_HOME", "/dev/null");
    const RunFolder run = submit("run", tiny_job(1));
    ASSERT_TRUE(reaches(run, RunState::finished));
    EXPECT_THAT(status_of(run).notices.at(0).text(), HasSubstr("starts at once"));
}

TEST_F(Queue, TellsTheDesktopOfTheEnd) {
    write_file(folder / "bin" / "notify-send",
               "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.part\" && mv \"$0.part\" \"$0.said\"");
    fs::permissions(folder / "bin" / "notify-send", fs::perms::owner_all);
    const ScopedVariable path("PATH", (folder / "bin").string() + ':' + environment("PATH").value_or(""));
    const ScopedVariable desktop("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const RunFolder errand =
        start_errand({.title = awkward_name, .words = {"stats", "<b>.xml"}, .subject = folder / "subject"});
    ASSERT_TRUE(reaches(errand, RunState::failed));
    ASSERT_TRUE(eventually([this] { return fs::exists(folder / "bin" / "notify-send.said"); }));
    EXPECT_THAT(
        read_file(folder / "bin" / "notify-send.said"),
        testing::AllOf(HasSubstr(std::string("\n--\nFailed: ") + awkward_name + '\n'), HasSubstr("&lt;b&gt;.xml")));
}

TEST_F(Queue, RunsStopsAndResumesAnErrand) {
    std::optional<Descriptor> holder = occupy("holder");
    write_file(folder / "pairs.jsonl", R"({"source": "Alba city", "target": "Alba is a city."})");
    const Errand errand{.title = "Errand",
                        .words = {"train", "--model", "tiny", "--train", folder / "pairs.jsonl", "--max-steps", "1",
                                  "--device", "cpu", "--out", folder / "run", "--force"},
                        .subject = folder / "run"};
    const RunFolder job = start_errand(errand);
    ASSERT_TRUE(waits_for(RunFolder(folder / "run"), "holder"));
    EXPECT_THAT([&] { start_errand(errand); }, fails_with("already at work"));
    EXPECT_EQ(command_json({"jobs", "stop", "Errand"})["state"], "stopped");
    EXPECT_EQ(status_of(RunFolder(folder / "run")).state, RunState::stopped);

    holder.reset();
    control_job(job, JobControl::resume);
    ASSERT_TRUE(reaches(job, RunState::finished));
    EXPECT_TRUE(RunFolder(folder / "run").has_model());
    EXPECT_THAT(command({"jobs", "log", "Errand"}).output, HasSubstr("Last loss"));
}

TEST_F(Queue, KeepsPlacesAndRefusesThoseThatCannotWork) {
    command_json({"jobs", "places", "add", "big one", "--host", "ana@login.invalid", "--slurm", "--minutes", "90",
                  "--sbatch=--qos=long"});
    const JobPlace place = find_place("big one");
    EXPECT_EQ(place.server->host, "ana@login.invalid");
    EXPECT_EQ(place.slurm, (SlurmSettings{.minutes = 90, .options = {"--qos=long"}}));
    EXPECT_THAT([&] { save_place(place, Overwrite::refuse); }, fails_with("already a place"));

    for (const char* host : {"-oProxyCommand=x", "a b", "a;b", "$(x)", "a:22", "ana@-x", ""}) {
        EXPECT_THAT(([host] { check_place({.name = "x", .server = Server{.host = host}}); }),
                    fails_with("is not a host"));
    }
    EXPECT_THAT(([] { check_place({.name = "x", .server = Server{.host = "a", .program = "a\nb"}}); }),
                fails_with("one line"));
    EXPECT_THAT(([] { check_place({.name = "x", .slurm = SlurmSettings{.options = {"job.sh"}}}); }),
                fails_with("long form"));
    EXPECT_EQ(command({"jobs", "places", "add", "nothing"}).exit.code, 2);
    EXPECT_TRUE(command_json({"jobs", "places", "remove", "big one"})["places"].empty());
}

} // namespace
} // namespace verbena
