// Whole jobs, from a run's folder to its events.

#include "jobs/run_follower.h"
#include "models/model_folder.h"
#include "models/safetensors.h"
#include "pipeline/checkpoints.h"
#include "pipeline/run_job.h"
#include "pipeline/schedule.h"
#include "pipeline/starting_model.h"
#include "text/unicode.h"
#include "tiny_models.h"
#include "tokenizers/vocabulary.h"
#include "whole_jobs.h"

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
    for (const Decay decay : {Decay::linear, Decay::cosine}) {
        EXPECT_DOUBLE_EQ(learning_rate_share(0, 0.2, decay), 0.1);
        EXPECT_DOUBLE_EQ(learning_rate_share(0, 0, decay), 1);
        EXPECT_DOUBLE_EQ(learning_rate_share(0.2, 0.2, decay), 1);
        EXPECT_DOUBLE_EQ(learning_rate_share(0.4, 0.2, decay),
                         decay == Decay::linear ? 0.75 : (1 + std::sqrt(0.5)) / 2);
        EXPECT_DOUBLE_EQ(learning_rate_share(1, 0.2, decay), 0);
    }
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

TEST(RunJob, ChoosesItsCheckpointByAnyMetricAndEndsWhenThatStopsRising) {
    for (const auto& [metric, perfect] : {std::pair(MetricKind::ter, 0), std::pair(MetricKind::bertscore, 100)}) {
        const TemporaryFolder folder;
        TrainingJob job = tiny_job({.steps = 2000});
        job.training.warm_up = 0;
        job.training.dropout = 0;
        job.training.best_by = metric;
        job.training.patience = 1;
        job.embedder = {.model_folder = test_data("models/bert"), .layer = 2};
        job.language = "en";
        // The wrong reference makes the loss rise as the model grows sure of the right one.
        const std::vector<Sample> dev{capitals()[0], {.source = capitals()[0].source, .target = "Ana governs Mirn."}};
        const RunStatus status = status_after(training_run(folder / "run", job, dev));

        ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
        EXPECT_LT(status.finished->steps, 2000);
        EXPECT_THAT(status.notices.back().text(), testing::HasSubstr("ends early"));
        EXPECT_FALSE(status.checkpoints.back().is_saved);
        EXPECT_THAT(status.checkpoints.end()[-2].dev_score, testing::Optional(testing::DoubleNear(perfect, 1e-3)));
    }
}

TEST(RunJob, TeachesAnAdapterLettersThatItsModelLacksAndMergesIt) {
    const TemporaryFolder folder;
    const RunFolder base = training_run(folder / "base", tiny_job({.steps = 20}));
    status_after(base);

    const std::vector<Sample> samples{{.source = "<name> Alba\nVela", .target = "Dún Chaoín"},
                                      {.source = "<name> Mirn", .target = "Щёлково"}};
    TrainingJob job = tiny_job({.steps = 150}, 5e-3);
    job.model_folder = base.model();
    job.markers = {"<name>"};
    job.training.dropout = 0;
    job.training.lora = LoraSettings();
    const RunFolder run = RunFolder::create(folder / "lora", job);
    write_samples(run.training_samples(), samples);
    const RunStatus status = status_after(run);
    ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
    EXPECT_THAT(status.notices.at(0).text(), testing::HasSubstr("The vocabulary is extended"));
    EXPECT_LT(status.started->trained_parameters, status.started->parameters / 5);
    EXPECT_TRUE(is_adapter_folder(run.model()));

    const RunFolder merged =
        RunFolder::create(folder / "merged", MergeJob{.model_folder = base.model(), .adapter_folder = run.model()});
    status_after(merged);
    for (const GenerationJob& generating : {GenerationJob{.model_folder = base.model(), .adapter_folder = run.model()},
                                            GenerationJob{.model_folder = merged.model()}}) {
        const TemporaryFolder place;
        const RunFolder generation = RunFolder::create(place.path(), generating);
        write_samples(generation.inputs(), samples);
        ASSERT_EQ(status_after(generation).failure.text(), "");
        EXPECT_EQ(read_generated(generation.outputs()).at(0).text, samples[0].target);
        EXPECT_EQ(read_generated(generation.outputs()).at(1).text, samples[1].target);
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

TEST(RunJob, TrimsAMultilingualVocabularyUnlessItSavesAnAdapter) {
    const TemporaryFolder folder;
    const StartingModel tiny = starting_model({}, capitals());
    Vocabulary vocabulary = tiny.tokenizer->vocabulary();
    for (char32_t number = 0; number < 70'000; ++number) {
        vocabulary.pieces.push_back(
            {.text = to_utf8(std::u32string{U'一' + number / 300, U'一' + number % 300}), .score = -9});
    }
    vocabulary.pieces.push_back({.text = "ŵ", .score = -9});
    make_tokenizer(vocabulary)->save(folder / "whole");
    ModelConfig config = tiny.point.config;
    config.width = 8;
    config.vocabulary_size = std::ssize(vocabulary.pieces);
    const Weights weights = random_weights(config);
    save_weights(folder / "whole", config, weights);

    TrainingJob job = tiny_job({.steps = 1}, 1e-12);
    job.model_folder = folder / "whole";
    const RunFolder run = training_run(folder / "run", job);
    status_after(run);
    const std::unique_ptr<Tokenizer> trimmed = load_tokenizer(run.model());
    const Tensor rows = load_weights(run.model(), read_model_config(run.model())).at(embedding_name);
    EXPECT_EQ(rows.size(0), tiny.tokenizer->size() + 1);
    EXPECT_TRUE(rows[trimmed->encode("ŵ").at(1)].allclose(weights.at(embedding_name)[-1]));

    job.training.lora = LoraSettings();
    EXPECT_EQ(starting_model(job, capitals()).tokenizer->size(), vocabulary.pieces.size());
}

TEST(Checkpoints, KeepTheBestModelThroughWorseOnesAndDivergence) {
    const TemporaryFolder folder;
    const RunFolder run = RunFolder::create(folder / "run", tiny_job({.steps = 1}));
    const RunWriter writer(run);
    const auto [start, tokenizer, notices] = starting_model({}, capitals());
    const std::vector<Sample> dev{{.source = "Alba", .target = "Vela"}};
    const std::vector<Example> wanted{{.source = tokenizer->encode("Alba"), .target = tokenizer->encode("Vela")}};
    const std::vector<Example> contrary{{.source = wanted[0].source, .target = tokenizer->encode("Mirn of Doria")}};
    Trainer trainer(start, {});
    Checkpoints checkpoints(trainer, *tokenizer, DevSet(dev, {}, *tokenizer, start.config.vocabulary_size, {}),
                            {.run = run, .writer = &writer});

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
