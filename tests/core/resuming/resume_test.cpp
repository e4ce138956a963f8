#include "jobs/devices.h"
#include "jobs/resuming.h"
#include "real_worker.h"
#include "support/eventually.h"

#include <algorithm>
#include <csignal>
#include <random>

namespace verbena {
namespace {

using testing::HasSubstr;

bool has_half_written_file(const fs::path& place) {
    std::error_code missing;
    return std::ranges::any_of(fs::directory_iterator(place, missing),
                               [](const fs::path& file) { return file.extension() == ".part"; });
}

class Resume : public RealWorker {
protected:
    /// Sends SIGTERM once `step` is saved, and returns the step at which the worker then stopped.
    static std::int64_t stop_after(const RunFolder& run, std::int64_t step) {
        const auto worker = start(run);
        await_saved_step(run, step);
        worker->send_signal(SIGTERM);
        EXPECT_TRUE(end_of(*worker).is_success());
        const RunStatus status = status_of(run);
        EXPECT_EQ(status.state, RunState::stopped);
        EXPECT_TRUE(can_resume(run, status.state));
        EXPECT_TRUE(run.has_model());
        EXPECT_EQ(saved_step(run), status.finished.value().steps);
        return saved_step(run);
    }

    void expect_stop_to_change_nothing(TrainingJob job, std::int64_t step) const {
        const RunFolder unbroken = make_run("unbroken", job);
        work_on(unbroken);
        // Saving at every step also holds the worker up until the signal has come.
        job.hardware.save_every = 1;
        const RunFolder run = make_run("stopped", job);
        const std::int64_t stopped_at = stop_after(run, step);
        job.hardware.save_every.reset();
        run.update_job(job);
        EXPECT_EQ(work_on(run).started.value().resumed_from_step, stopped_at);
        expect_same_result(run, unbroken);
    }
};

TEST_F(Resume, GivesTheWeightsOfAnUnbrokenRunAfterAStopHalfway) {
    TrainingJob job = job_of(60);
    job.hardware.precision = Precision::automatic;
    expect_stop_to_change_nothing(job, 30);

    const RunFolder run(folder / "stopped");
    const RunStatus status = status_of(run);
    EXPECT_GT(status.steps.back().peak_memory, 10'000'000);
    EXPECT_THAT(status.checkpoints.back().sample_outputs, testing::SizeIs(1));
    EXPECT_FALSE(can_resume(run, status.state));
    EXPECT_FALSE(end_of(*start(run)).is_success());
    EXPECT_THAT(read_file(run.log()), HasSubstr("already been run to its end"));
}

TEST_F(Resume, IsExactUnderLoraWithAGrownVocabulary) {
    const RunFolder base = make_run("base", job_of(1));
    work_on(base);
    TrainingJob job = job_of(60);
    job.model_folder = base.model();
    job.markers = {"<subject>"};
    job.training.lora = LoraSettings();
    expect_stop_to_change_nothing(job, 2);
    EXPECT_THAT(status_of(RunFolder(folder / "stopped")).notices,
                testing::ElementsAre(testing::Property(&Message::text, HasSubstr("vocabulary is extended"))));
}

TEST_F(Resume, KeepsTheBestCheckpointAndThePatienceOfTheUnbrokenRun) {
    TrainingJob job = job_of(1500);
    job.training.batch = 1;
    job.training.patience = 2;
    const RunFolder unbroken = make_run("unbroken", job);
    const std::vector<Checkpointed> checkpoints = work_on(unbroken).checkpoints;
    ASSERT_LT(checkpoints.back().step, 1500);

    // It stops with half of its patience used.
    job.hardware.save_every = 50;
    const RunFolder run = make_run("stopped", job);
    stop_after(run, checkpoints.end()[-2].step);
    // As if a later checkpoint had taken the best one's place before a kill.
    write_file(run.model() / "model.safetensors", "other weights");
    work_on(run);
    expect_same_result(run, unbroken);
}

TEST_F(Resume, SurvivesFiftyKillsAtRandomMoments) {
    constexpr int kills = 50;
    TrainingJob job = job_of(120);
    const RunFolder unbroken = make_run("unbroken", job);
    work_on(unbroken);
    job.hardware.save_every = 2;

    std::mt19937 random(static_cast<unsigned>(testing::UnitTest::GetInstance()->random_seed()));
    RunFolder run = make_run("killed", job);
    int kills_while_writing = 0;
    for (int kill = 0; kill < kills;) {
        const std::int64_t saved = saved_step(run);
        const auto worker = start(run);
        // A fifth of the kills come while it loads, two fifths while it writes, and the rest some time after a save.
        const auto moment_has_come = [&] {
            const bool has_saved = saved_step(run) > saved;
            return kill % 5 == 0 || worker->wait({}) ||
                   (has_saved && (kill % 5 > 2 || has_half_written_file(run.state())));
        };
        ASSERT_TRUE(eventually(moment_has_come));
        const std::array<unsigned, 5> longest_delays{500'000, 1, 1, 30'000, 30'000};
        std::this_thread::sleep_for(
            std::chrono::microseconds(random() % longest_delays.at(static_cast<std::size_t>(kill % 5))));
        worker->kill();
        end_of(*worker);

        const RunStatus status = status_of(run);
        if (status.state == RunState::finished) {
            expect_same_result(run, unbroken);
            fs::remove_all(run.path());
            run = make_run("killed", job);
            continue;
        }
        ASSERT_EQ(status.state, RunState::interrupted) << status.failure.text();
        ASSERT_TRUE(can_resume(run, status.state));
        ASSERT_GE(saved_step(run), saved);
        kills_while_writing += has_half_written_file(run.state()) ? 1 : 0;
        ++kill;
    }
    EXPECT_GT(kills_while_writing, 0);
    work_on(run);
    expect_same_result(run, unbroken);
}

TEST_F(Resume, GoesOnAfterAFullDisk) {
    TrainingJob job = job_of(12);
    const RunFolder unbroken = make_run("unbroken", job);
    work_on(unbroken);

    job.hardware.save_every = 4;
    const RunFolder run = make_run("cramped", job);
    make_folder(run.model());
    fs::create_symlink("/dev/full", run.model() / "model.safetensors");
    const RunStatus status = work_on(run);
    EXPECT_EQ(status.state, RunState::failed);
    EXPECT_THAT(status.failure.text(), HasSubstr("The disk is full; make room and resume the run."));

    fs::remove(run.model() / "model.safetensors");
    EXPECT_EQ(work_on(run).started.value().resumed_from_step, 8);
    expect_same_result(run, unbroken);
}

TEST_F(Resume, TrainsOnWhereNoStateCanBeSaved) {
    TrainingJob job = job_of(4);
    job.hardware.save_every = 1;
    const RunFolder run = make_run("run", job);
    write_file(run.state(), "a file in the folder's place");
    const RunStatus status = work_on(run);
    EXPECT_EQ(status.state, RunState::finished);
    EXPECT_THAT(status.notices, testing::ElementsAre(testing::Property(&Message::text, HasSubstr("is not saved"))));
}

TEST_F(Resume, RefusesChangedSamplesAndADamagedState) {
    TrainingJob job = job_of(100'000);
    job.hardware.save_every = 1;
    const RunFolder run = make_run("run", job);
    const std::int64_t step = stop_after(run, 1);

    const std::string samples = read_file(run.training_samples());
    write_file(run.training_samples(), samples + samples);
    EXPECT_THAT(work_on(run).failure.text(), HasSubstr("has changed since step"));
    write_file(run.training_samples(), samples);
    fs::resize_file(run.state() / ("step-" + std::to_string(step) + ".safetensors"), 1000);
    EXPECT_THAT(work_on(run).failure.text(), HasSubstr("to train again from step 0"));
}

TEST(Devices, AreListedByTheWorker) {
    const ScopedVariable threads("OMP_NUM_THREADS", "1");
    const ScopedVariable no_gpus("CUDA_VISIBLE_DEVICES", "");
    const Devices devices = find_devices();
    EXPECT_EQ(devices.cpu.cores, 1);
    EXPECT_GT(devices.cpu.free_memory, 0);
    EXPECT_GE(devices.cpu.memory, devices.cpu.free_memory);
    EXPECT_THAT(devices.gpus, testing::IsEmpty());
    EXPECT_THAT(devices.gpu_obstacle.value().text(), HasSubstr("NVIDIA driver"));
}

} // namespace
} // namespace verbena
