#include "real_worker.h"

#include "jobs/resuming.h"
#include "jobs/worker.h"
#include "support/eventually.h"

#include <fcntl.h>

namespace verbena {

TrainingJob RealWorker::job_of(std::int64_t steps) {
    return {.training = {.batch = 3, .learning_rate = 3e-3, .length = {.steps = steps}},
            .hardware = {.device = Device::cpu, .precision = Precision::fp32}};
}

RunFolder RealWorker::make_run(const std::string& name, const TrainingJob& job) const {
    RunFolder run = RunFolder::create(folder / name, job);
    write_samples(run.training_samples(), std::vector<Sample>{{.source = "Alba Vela", .target = "Vela of Alba."},
                                                              {.source = "Doria Mirn", .target = "Mirn of Doria."},
                                                              {.source = "Vela Ana", .target = "Ana rules."},
                                                              {.source = "Mirn Olo", .target = "Olo rules Mirn."},
                                                              {.source = "Ana 1950", .target = "In 1950."},
                                                              {.source = "Olo", .target = "Olo."},
                                                              {.source = "Alba Mark", .target = "Alba has Marks."}});
    write_samples(run.dev_samples(), std::vector<Sample>{{.source = "Vela Ana", .target = "Mirn has Olo."}});
    return run;
}

std::unique_ptr<ChildProcess> RealWorker::start(const RunFolder& run, Variables variables) {
    const Descriptor log(run.log(), O_WRONLY | O_CREAT | O_APPEND);
    variables["OMP_NUM_THREADS"] = "1";
    Invocation worker = worker_invocation({run.path()});
    worker.variables.merge(variables);
    return std::make_unique<ChildProcess>(worker, ChildStreams{.output = log.get(), .errors = log.get()});
}

ExitStatus RealWorker::end_of(const ChildProcess& worker) {
    return worker.wait(std::chrono::minutes(5)).value();
}

RunStatus RealWorker::status_of(const RunFolder& run) {
    RunFollower follower(run);
    follower.update();
    return follower.status();
}

RunStatus RealWorker::work_on(const RunFolder& run) {
    end_of(*start(run));
    return status_of(run);
}

void RealWorker::await_saved_step(const RunFolder& run, std::int64_t step) {
    ASSERT_TRUE(eventually([&] { return saved_step(run) >= step; })) << read_file(run.log());
}

void RealWorker::expect_same_result(const RunFolder& run, const RunFolder& unbroken) {
    const RunStatus status = status_of(run);
    const RunStatus wanted = status_of(unbroken);
    ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
    ASSERT_EQ(wanted.state, RunState::finished) << wanted.failure.text();
    EXPECT_EQ(status.finished->samples, wanted.finished->samples);
    EXPECT_EQ(status.finished->last_loss, wanted.finished->last_loss);

    const auto checkpoints_in = [](const RunStatus& events) {
        std::vector<std::string> lines;
        std::ranges::transform(events.checkpoints, std::back_inserter(lines), to_line);
        return lines;
    };
    EXPECT_EQ(checkpoints_in(status), checkpoints_in(wanted));
    const auto files_in = [](const fs::path& place) {
        std::map<fs::path, std::string> files;
        for (const fs::directory_entry& file : fs::directory_iterator(place)) {
            files[file.path().filename()] = read_file(file.path());
        }
        return files;
    };
    EXPECT_TRUE(files_in(run.model()) == files_in(unbroken.model()));
    EXPECT_THAT(files_in(run.state()), testing::ElementsAre(testing::Key("state.json")));
}

} // namespace verbena
