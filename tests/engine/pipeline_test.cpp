// Whole jobs, from a run's folder to its events.

#include "jobs/run_follower.h"
#include "models/safetensors.h"
#include "pipeline/checkpoints.h"
#include "pipeline/run_job.h"
#include "pipeline/schedule.h"
#include "pipeline/starting_model.h"
#include "tiny_models.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<Sample> capitals() {
    return {{.source = "Alba capital Vela", .target = "The capital of Alba is Vela."},
            {.source = "Doria capital Mirn", .target = "Mirn is the capital of Doria."},
            {.source = "Vela mayor Ana", .target = "Ana governs Vela."}};
}

TrainingJob tiny_job(TrainingLength length, double learning_rate = 3e-3) {
    return {.training = {.batch = 2, .learning_rate = learning_rate, .length = length},
            .hardware = {.precision = Precision::fp32}};
}

bool never() {
    return false;
}

RunStatus status_after(const RunFolder& run, const std::function<bool()>& is_signalled = never) {
    run_job(run, is_signalled);
    RunFollower follower(run);
    follower.update();
    return follower.status();
}

RunFolder training_run(const fs::path& folder, const TrainingJob& job, const std::vector<Sample>& dev = {}) {
    RunFolder run = RunFolder::create(folder, job);
    write_samples(run.training_samples(), capitals());
    if (!dev.empty()) {
        write_samples(run.dev_samples(), dev);
    }
    return run;
}

} // namespace

TEST(Schedule, EndsAtTheNearestLimit) {
    const Schedule schedule({.epochs = 1.5, .steps = 1000, .minutes = 1}, 101);
    EXPECT_EQ(schedule.total_steps(7, 0.1), 152);
    EXPECT_EQ(schedule.progress(152, 1), 1);
    EXPECT_EQ(schedule.progress(10, 30), 0.5);
    EXPECT_EQ(schedule.total_steps(10, 30), 20);
}

TEST(Schedule, WarmsUpAndThenFallsToZero) {
    EXPECT_DOUBLE_EQ(learning_rate_share(0), 0.1);
    EXPECT_DOUBLE_EQ(learning_rate_share(0.05), 1);
    EXPECT_DOUBLE_EQ(learning_rate_share(0.525), 0.5);
    EXPECT_DOUBLE_EQ(learning_rate_share(1), 0);
}

TEST(RunJob, TrainsAModelThatThenGenerates) {
    const TemporaryFolder folder;
    const RunFolder training = training_run(folder / "train", tiny_job({.epochs = 75}));
    const RunStatus status = status_after(training);
    ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
    EXPECT_EQ(status.finished->steps, 150);
    EXPECT_EQ(status.finished->samples, 225);

    const RunFolder generation =
        RunFolder::create(folder / "generate", GenerationJob{.model_folder = training.model()});
    write_samples(generation.inputs(), capitals());
    ASSERT_EQ(status_after(generation).state, RunState::finished);
    const std::vector<GeneratedText> texts = read_generated(generation.outputs());
    ASSERT_EQ(texts.size(), 3);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        EXPECT_EQ(texts[index].text, capitals()[index].target);
    }
}

TEST(RunJob, StopsWithACheckpoint) {
    const TemporaryFolder folder;
    const RunFolder run = training_run(folder / "run", tiny_job({.minutes = 60}));
    RunFollower follower(run);
    const RunStatus status = status_after(run, [&follower] {
        follower.update();
        return !follower.status().steps.empty();
    });
    EXPECT_EQ(status.state, RunState::stopped);
    ASSERT_THAT(status.checkpoints, testing::SizeIs(1));
    EXPECT_EQ(status.checkpoints.front().step, status.finished->steps);
    EXPECT_TRUE(run.has_model());
}

TEST(RunJob, SaysThatTheLossDiverged) {
    const TemporaryFolder folder;
    const RunFolder run = training_run(folder / "run", tiny_job({.steps = 50}, 1e30));
    const RunStatus status = status_after(run);
    EXPECT_EQ(status.state, RunState::failed);
    EXPECT_THAT(status.failure.text(), testing::HasSubstr("stopped being a number"));
    EXPECT_FALSE(run.has_model());
}

TEST(RunJob, RefusesASampleThatIsTooLongAndNeverCutsIt) {
    const TemporaryFolder folder;
    std::string long_source;
    for (int triple = 0; triple < 1000; ++triple) {
        long_source += "Alba capital Vela ";
    }
    const RunFolder run =
        training_run(folder / "run", tiny_job({.steps = 1}), {{.source = long_source, .target = "A"}});
    EXPECT_THAT(status_after(run).failure.text(), testing::HasSubstr("the limit is 2048"));
}

TEST(Checkpoints, KeepTheBestModelThroughWorseOnesAndDivergence) {
    const TemporaryFolder folder;
    const RunFolder run = RunFolder::create(folder / "run", tiny_job({.steps = 1}));
    const RunWriter writer(run);
    const auto [config, tokenizer] = starting_model({}, capitals());
    const std::vector<Example> wanted{{.source = {5, 6, 1}, .target = {7, 8, 1}}};
    const std::vector<Example> contrary{{.source = {5, 6, 1}, .target = {9, 10, 11, 1}}};
    Trainer trainer(config, std::nullopt, {});
    Checkpoints checkpoints(trainer, *tokenizer, wanted, {.run = run, .writer = &writer});

    std::int64_t steps = 0;
    const auto saved_after = [&](std::span<const Example> batch, double learning_rate) {
        for (int step = 0; step < 20; ++step, ++steps) {
            trainer.step(batch, learning_rate);
        }
        checkpoints.take(steps, steps, 0);
        return read_file(run.model() / weights_file);
    };
    const std::string first = saved_after(contrary, 1e-3);
    const std::string best = saved_after(wanted, 1e-3);
    EXPECT_TRUE(best != first);
    EXPECT_TRUE(saved_after(contrary, 1e-3) == best);
    EXPECT_THAT([&] { saved_after(wanted, 1e30); }, fails_with("the checkpoint of step 40 is kept"));
    EXPECT_TRUE(read_file(run.model() / weights_file) == best);
}

} // namespace verbena
