#include "jobs_support.h"

#include <csignal>
#include <fstream>

namespace verbena {
namespace {

std::vector<std::string> words_of_process(const fs::path& process) {
    std::vector<std::string> words;
    std::ifstream stream(process / "cmdline");
    for (std::string word; std::getline(stream, word, '\0');) {
        words.push_back(word);
    }
    return words;
}

testing::AssertionResult describe_miss(const RunFolder& run, const RunStatus& status) {
    return testing::AssertionFailure() << run.name() << " is " << name_of(status.state) << ": " << status.note.text()
                                       << status.failure.text() << '\n'
                                       << tail_of(run.log(), 2000);
}

} // namespace

void JobsTest::TearDown() {
    for (const ListedJob& job : list_jobs()) {
        if (is_at_work(job.run)) {
            EXPECT_NO_THROW(control_job(job.run, JobControl::cancel));
            EXPECT_TRUE(eventually([&job] { return !is_at_work(job.run); }));
        }
    }
}

TrainingJob JobsTest::tiny_job(std::int64_t steps) {
    return {.training = {.batch = 1, .length = {.steps = steps}}, .hardware = {.device = Device::cpu}};
}

RunFolder JobsTest::submit(const std::string& name, const TrainingJob& job) const {
    const auto prepare = [](const RunFolder& run) {
        write_samples(run.training_samples(),
                      std::vector<Sample>{{.source = "Alba city", .target = "Alba is a city."}});
    };
    return submit_run({.folder = folder / name, .job = job, .prepare = prepare});
}

RunStatus JobsTest::status_of(const RunFolder& run) {
    RunFollower follower(run);
    follower.update();
    return follower.status();
}

testing::AssertionResult JobsTest::reaches(const RunFolder& run, RunState state) {
    RunFollower follower(run);
    const RunStatus& status = follower.status();
    eventually([&] {
        follower.update();
        return status.state == state || !is_active(status.state);
    });
    return status.state == state ? testing::AssertionSuccess() : describe_miss(run, status);
}

testing::AssertionResult JobsTest::passes_step(const RunFolder& run, std::int64_t step) {
    RunFollower follower(run);
    const RunStatus& status = follower.status();
    const auto has_passed = [&] {
        return status.state == RunState::running && !status.steps.empty() && status.steps.back().step > step;
    };
    eventually([&] {
        follower.update();
        return has_passed() || !is_active(status.state);
    });
    return has_passed() ? testing::AssertionSuccess() : describe_miss(run, status);
}

void JobsTest::end_processes(const RunFolder& run, const std::string& program, int signal) {
    int found = 0;
    for (const fs::path& process : std::vector<fs::path>(fs::directory_iterator("/proc"), {})) {
        const std::vector<std::string> words = words_of_process(process);
        if (!words.empty() && fs::path(words.front()).filename() == program &&
            words.back() == fs::canonical(run.path())) {
            ::kill(std::stoi(process.filename()), signal);
            EXPECT_TRUE(eventually([&process] { return words_of_process(process).empty(); }));
            ++found;
        }
    }
    EXPECT_GT(found, 0) << program;
}

ProgramResult JobsTest::command(std::vector<std::string> words) const {
    words.insert(words.begin(), program_folder() / "verbena-cli");
    return run_to_end(
        {.words = std::move(words), .variables = {{"XDG_CACHE_HOME", folder / "cache"}}, .folder = folder.path()});
}

Json JobsTest::command_json(std::vector<std::string> words) const {
    words.emplace_back("--json");
    const ProgramResult result = command(std::move(words));
    EXPECT_TRUE(result.exit.is_success()) << result.complaint;
    return Json::parse(result.output);
}

} // namespace verbena
