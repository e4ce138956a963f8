#include "actions/corpora/projects.h"
#include "actions/modelling/defaults.h"
#include "actions/modelling/models.h"
#include "actions/modelling/train.h"
#include "support/support.h"

#include <cmath>

namespace verbena {
namespace {

class Training : public testing::Test {
protected:
    TrainRequest request_in(const std::string& language) const {
        return {.model = std::string(scratch_model),
                .data = divide_for_training(sample_corpus(), language, find_prompt("cuni-wue")),
                .out = folder / "run",
                .length = {.steps = 2}};
    }

    RunFolder train(const TrainRequest& request) const {
        RunFolder run = start_training(request, monitor);
        wait_for_run(run, monitor);
        return run;
    }

    static auto starting(TrainRequest request) {
        return [request = std::move(request)] { start_training(request, {}); };
    }

    TemporaryFolder folder;
    ScopedVariable hub_home{"HF_HOME", folder / "hub"};
    ScopedVariable hub_cache{"HF_HUB_CACHE", std::nullopt};
    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
    std::string warnings;
    Monitor monitor{.on_warning = [this](const Message& warning) { warnings += warning.text(); }};
};

TEST(Defaults, GiveLargerModelsLowerRates) {
    EXPECT_GT(pretrained_defaults(60'000'000).learning_rate, pretrained_defaults(250'000'000).learning_rate);
    EXPECT_GT(pretrained_defaults(250'000'000).learning_rate, pretrained_defaults(3'000'000'000).learning_rate);
}

TEST(DivideForTraining, NeverTrainsOnDevOrTestEntries) {
    const Corpus corpus{{.eid = "1", .subset = Subset::train},
                        {.eid = "2", .subset = Subset::test},
                        {.eid = "3", .subset = Subset::dev},
                        {.eid = "4"}};
    const TrainingCorpus divided = divide_for_training(corpus, "en", find_prompt("cuni-wue"));
    EXPECT_THAT(divided.train, testing::ElementsAre(corpus[0], corpus[3]));
    EXPECT_THAT(divided.dev, testing::ElementsAre(corpus[2]));
}

TEST_F(Training, FreezesItsSamplesAndSettings) {
    TrainRequest request = request_in("cy");
    request.settings.batch = 4;
    const RunFolder run = train(request);
    const auto job = std::get<TrainingJob>(run.job());
    EXPECT_EQ(read_samples(run.training_samples()).size(), 70);
    EXPECT_EQ(read_samples(run.dev_samples()).size(), 8);
    EXPECT_EQ(job.language, "cy");
    EXPECT_EQ(job.prompt_text, find_prompt("cuni-wue").prompt.text());
    EXPECT_EQ(job.training.batch, 4);
    EXPECT_EQ(job.training.learning_rate, scratch_defaults().learning_rate);
    EXPECT_TRUE(run.has_model());
}

TEST_F(Training, RefusesBadRequestsBeforeWritingAnything) {
    EXPECT_THAT(starting(request_in("de")), fails_with("no texts in German", "Welsh (cy)"));
    TrainRequest request = request_in("en");
    request.settings.batch = 0;
    EXPECT_THAT(starting(request), fails_with("batch size", "not 0"));
    request = request_in("en");
    request.settings.dropout = 1;
    EXPECT_THAT(starting(request), fails_with("Dropout"));
    request = request_in("en");
    request.length.minutes = std::nan("");
    EXPECT_THAT(starting(request), fails_with("minutes"));
    request = request_in("en");
    request.model = "./no such model";
    EXPECT_THAT(starting(request), fails_with("There is no model \"./no such model\""));
    request.model = rules_model;
    EXPECT_THAT(starting(request), fails_with("cannot be trained"));
    request.model = folder.path();
    EXPECT_THAT(starting(request), fails_with("is not a model"));
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(Training, RefusesAModelWithoutWeightsBeforeItMakesTheRun) {
    const RunFolder english = train(request_in("en"));
    fs::rename(english.model(), folder / "model");
    fs::remove(folder / "model/model.safetensors");
    TrainRequest request = request_in("ru");
    request.model = folder / "model";
    request.out = folder / "second";
    EXPECT_THAT(starting(request), fails_with("model.safetensors"));
    EXPECT_FALSE(fs::exists(request.out));
}

TEST_F(Training, NamesLostCharactersInAWarningAndInTheRun) {
    TrainRequest request = request_in("en");
    request.model = train(request).path();
    request.out = folder / "second";
    request.settings.extends_vocabulary = false;
    std::get<TrainingCorpus>(request.data).train.at(0).texts.push_back({.language = "en", .content = "Kraków ł"});
    const RunFolder run = start_training(request, monitor);
    EXPECT_THAT(warnings, testing::HasSubstr("ł"));
    EXPECT_THAT(wait_for_run(run, {}).notices.at(0).text(), testing::HasSubstr("ł"));
}

TEST_F(Training, ReplacesOnlyAnEndedRunAndOnlyForAGoodRequest) {
    const RunFolder old_run = train(request_in("cy"));
    TrainRequest request = request_in("ga");
    EXPECT_THAT(starting(request), fails_with("already holds a run", "--force"));
    request.overwrite = Overwrite::replace;
    request.model = "./absent";
    EXPECT_THAT(starting(request), fails_with("There is no model"));
    request.model = old_run.model();
    EXPECT_THAT(starting(request), fails_with("holds the model that training starts from"));
    request.model = scratch_model;
    request.out = folder.path();
    EXPECT_THAT(starting(request), fails_with("new or empty"));
    EXPECT_TRUE(old_run.has_model());

    request.out = old_run.path();
    EXPECT_EQ(std::get<TrainingJob>(train(request).job()).language, "ga");
}

TEST_F(Training, StopsWithACheckpoint) {
    TrainRequest request = request_in("cy");
    request.length = {.minutes = 10};
    const RunFolder run = start_training(request, {});
    request.overwrite = Overwrite::replace;
    EXPECT_THAT(starting(request), fails_with("still running"));

    const std::stop_source stop;
    const auto stop_after_a_step = [&stop](const Progress& progress) {
        if (progress.done > 0) {
            stop.request_stop();
        }
    };
    EXPECT_EQ(wait_for_run(run, {.on_progress = stop_after_a_step, .stop = stop.get_token()}).state, RunState::stopped);
    EXPECT_TRUE(run.has_model());
}

} // namespace
} // namespace verbena
