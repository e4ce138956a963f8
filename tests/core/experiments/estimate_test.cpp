#include "actions/recipes/estimate_recipe.h"
#include "base/json.h"
#include "estimates/measure.h"
#include "estimates/memory.h"
#include "jobs/run_writer.h"
#include "models/model_card.h"
#include "recipe_test.h"
#include "tokenizers/tokenizer.h"

#include <set>

namespace verbena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Property;

constexpr double gigabyte = 1e9;

/// mT5-base with its whole vocabulary, on samples like WebNLG's.
Workload large_workload() {
    const ModelConfig config{.vocabulary_size = 250'112,
                             .width = 768,
                             .heads = 12,
                             .head_width = 64,
                             .feed_forward_width = 2048,
                             .encoder_layers = 12,
                             .decoder_layers = 12,
                             .is_gated = true,
                             .scales_decoder_output = false};
    return {.config = config,
            .stored_weights = count_parameters(config),
            .samples = 35'000,
            .mean = {.source = 60, .target = 35},
            .longest = std::vector(64, TokenCounts{.source = 600, .target = 400})};
}

TEST(Fitting, SplitsTheBatchNoMoreThanItMust) {
    const Workload workload = large_workload();
    const double in_eight = peak_memory(workload, {.accumulation = 8}, {});
    ASSERT_LT(in_eight, peak_memory(workload, {.accumulation = 4}, {}));
    const std::optional<TrainingSettings> split = split_to_fit(workload, {}, {.memory = in_eight});
    ASSERT_TRUE(split);
    EXPECT_EQ(split->accumulation, 8);
    EXPECT_EQ(split->batch, 16);
    EXPECT_EQ(split_to_fit(workload, {}, {.memory = 80 * gigabyte})->accumulation, 1);
}

TEST(Fitting, NamesSettingsThatDoFit) {
    const Workload workload = large_workload();
    std::set<std::size_t> sizes_of_remedies;
    for (int tenths = 5; tenths < 130; tenths += 2) {
        const Platform platform{.memory = tenths * gigabyte / 10};
        if (split_to_fit(workload, {}, platform)) {
            continue;
        }
        const Refusal refusal = refusal_for_memory(workload, {}, platform);
        sizes_of_remedies.insert(refusal.remedy.size());
        EXPECT_EQ(split_to_fit(workload, with_settings({}, refusal.remedy).training, platform).has_value(),
                  !refusal.remedy.empty())
            << refusal.reason.text();
    }
    EXPECT_THAT(sizes_of_remedies, ElementsAre(0, 1, 2));
    EXPECT_THAT(refusal_for_memory(workload, {}, {.memory = 8 * gigabyte}).reason.text(), HasSubstr("fit with LoRA"));
    EXPECT_THAT(refusal_for_memory(workload, {}, {.memory = 2 * gigabyte}).reason.text(), HasSubstr("smaller one"));
}

TEST(Fitting, RefusesADiskThatIsTooSmall) {
    const Workload workload = large_workload();
    DiskNeed disk{.for_run = peak_disk(workload, {}), .room_for_run = 100 * gigabyte};
    EXPECT_FALSE(refusal_for_disk(workload, {}, disk));
    disk.room_for_run = gigabyte;
    EXPECT_THAT(refusal_for_disk(workload, {}, disk)->remedy, ElementsAre(Field(&RecipeSetting::key, "lora.enabled")));
    disk.for_download = 2 * gigabyte;
    disk.room_for_download = gigabyte;
    EXPECT_THAT(refusal_for_disk(workload, {}, disk)->reason.text(), HasSubstr("download of about 2.0 GB"));
}

TEST(Fitting, CanBeToldToIgnoreTheDisk) {
    const TemporaryFolder folder;
    const auto is_refused = [&folder] {
        DiskNeed disk = disk_need(large_workload(), {}, folder / "run", false);
        disk.for_run = 1e9 * gigabyte;
        return refusal_for_disk(large_workload(), {}, disk).has_value();
    };
    EXPECT_TRUE(is_refused());
    const ScopedVariable ignoring("VERBENA_IGNORE_DISK", "1");
    EXPECT_FALSE(is_refused());
}

class Estimates : public RecipeTest {
protected:
    RecipeRequest request(const std::vector<std::string>& assignments) const {
        return {.recipe = brief("quick-tiny", assignments), .language = "cy", .out = folder / "runs/new"};
    }

    RecipeEstimate estimate(const std::vector<std::string>& assignments = {}) const {
        return estimate_recipe(request(assignments), data, preview_recipe(request(assignments), data, context),
                               context);
    }

    static auto says(const std::string& words) { return Contains(Property(&Message::text, HasSubstr(words))); }

    void add_earlier_run(const std::string& name, const SpeedForecast& forecast, double times_as_fast) const {
        const RunFolder run = RunFolder::create(folder / "runs" / name, TrainingJob());
        write_file(run.path() / forecast_file, to_json_text(forecast));
        RunWriter(run).emit_event(Trained{
            .step = 100, .tokens_per_second = times_as_fast * forecast.typical_tokens_per_second, .seconds = 60});
    }
};

TEST_F(Estimates, ForetellTheWeightsAndTheStepsOfTheRun) {
    const RecipeEstimate foretold = estimate({"train.batch=2", "train.seed=5"});
    const RunStatus status = wait_for_run(start_recipe(request({"train.batch=2", "train.seed=5"}), data, context), {});
    EXPECT_EQ(foretold.training.weights, status.started->parameters);
    EXPECT_EQ(foretold.training.steps, status.finished->steps);
    EXPECT_EQ(estimate({"train.batch=3", "train.max_steps=auto", "train.epochs=2.5"}).training.steps, 5);
}

TEST_F(Estimates, ShowTheVeryFirstBatch) {
    wait_for_run(start_recipe(request({}), data, context), {});
    const std::vector<std::string> settings{"model=" + (folder / "runs/new").string(), "train.batch=2",
                                            "train.dropout=0", "train.seed=5"};
    context.hardware.precision = Precision::fp32;
    data = {.train_pairs = estimate().plan.pairs.train};
    const auto first_loss = [&](const std::string& name) {
        RecipeRequest named = request(settings);
        named.out = folder / name;
        return wait_for_run(start_recipe(named, data, context), {}).finished->last_loss;
    };
    const TrainingPlan plan = estimate(settings).plan;
    const double on_all = first_loss("all");

    data.train_pairs.clear();
    for (const CountedSample& counted : first_batch(plan.job, plan.pairs.train)) {
        data.train_pairs.push_back(counted.sample);
    }
    EXPECT_NEAR(first_loss("only"), on_all, 1e-4);
}

TEST_F(Estimates, LearnFromEarlierRunsOnTheSameDevice) {
    const TrainingEstimate before = estimate().training;
    EXPECT_EQ(before.speed->runs, 0);
    SpeedForecast other = before.forecast;
    other.platform = "another machine";
    add_earlier_run("elsewhere", other, 100);
    add_earlier_run("slow", before.forecast, 0.25);
    add_earlier_run("usual", before.forecast, 0.5);
    add_earlier_run("quick", before.forecast, 10);

    const TrainingEstimate after = estimate().training;
    EXPECT_EQ(after.speed->runs, 3);
    EXPECT_NEAR(*after.seconds / *before.seconds, 2, 1e-6);
}

TEST_F(Estimates, RefuseAStartThatWillNotFitAndMakeNoRun) {
    context.hardware.placement.memory_gb = 0.01;
    EXPECT_THAT([&] { start_recipe(request({}), data, context); }, fails_with("needs about", "10 MB"));
    EXPECT_FALSE(fs::exists(folder / "runs"));
}

TEST_F(Estimates, RefuseBeforeAnythingIsTranslated) {
    context.hardware.placement.memory_gb = 0.01;
    const RecipeRequest translating = request({"translate.texts=true", "translate.model=facebook/m2m100_418M"});
    EXPECT_THAT([&] { start_recipe(translating, data, context); }, fails_with("of memory"));
}

TEST_F(Estimates, SplitTheBatchOfAStartWithoutChangingItsStep) {
    const std::vector<std::string> settings{"train.dropout=0", "train.max_steps=2"};
    context.hardware.precision = Precision::fp32;
    const double needed = estimate(settings).training.memory;
    const RunStatus whole = wait_for_run(start_recipe(request(settings), data, context), {});

    context.hardware.placement.memory_gb = (needed - 1) / gigabyte;
    RecipeRequest again = request(settings);
    again.overwrite = Overwrite::replace;
    const RunFolder run = start_recipe(again, data, context);
    const RunStatus split = wait_for_run(run, {});
    EXPECT_GT(std::get<TrainingJob>(run.job()).training.accumulation, 1);
    EXPECT_THAT(split.notices, says("To fit the memory"));
    EXPECT_NEAR(split.finished->last_loss, whole.finished->last_loss, 1e-4);
}

TEST_F(Estimates, WarnOfLettersAndALanguageThatTheModelLacks) {
    fs::copy(test_data("models/t5-tied"), folder / "model");
    learn_tokenizer(std::array<std::string, 1>{"The quick brown fox jumps over the lazy dog."}, 200)
        ->save(folder / "model");
    data.train.front().texts.push_back({.language = "cy", .content = "Mae dŵr yn y tŷ."});
    const std::string model = "model=" + (folder / "model").string();
    EXPECT_THAT(estimate({model}).training.warnings, says("was not pretrained on Welsh"));
    EXPECT_THAT(estimate({model}).training.warnings, says("cannot write some characters"));

    write_model_card(folder / "model", {.languages = {"en", "cy"}});
    EXPECT_THAT(estimate({model}).training.warnings, Not(says("was not pretrained")));
}

TEST_F(Estimates, WarnOfDevEntriesThatAreTrainedOn) {
    EXPECT_THAT(estimate().training.warnings, IsEmpty());
    data.dev.front().triples = {data.train.back().triples.rbegin(), data.train.back().triples.rend()};
    EXPECT_THAT(estimate().training.warnings, says("1 of 2 dev entries are training entries too"));
}

// If this fails, users' finished trainings would be done again after their next update.
TEST(StepKeys, DoNotDependOnSettingsThatHaveTheirDefault) {
    const auto key_of = [](const TrainingJob& job) { return StepKey().add_settings(job).digest(); };
    EXPECT_EQ(key_of({}), StepKey().add("[]").digest());
    EXPECT_EQ(key_of({.training = {.lora = LoraSettings()}}), StepKey().add("lora").add("[]").digest());
    EXPECT_NE(key_of({.training = {.trims_vocabulary = false}}), key_of({}));
}

// Otherwise an experiment would write over the results that it had for the earlier data.
TEST(StepKeys, TellEntriesApartByTheirCategoryAndTheirOwnParts) {
    const auto key_of = [](const Entry& entry) { return StepKey().add_entries({&entry, 1}).digest(); };
    const Triple triple{.subject = "Alba", .predicate = "capital", .object = "Vela"};
    const Entry plain{.triples = {triple, triple}};
    Entry in_parts = plain;
    in_parts.own_parts = {{1}, {0}};
    Entry in_category = plain;
    in_category.category = "City";
    EXPECT_NE(key_of(in_parts), key_of(plain));
    EXPECT_NE(key_of(in_category), key_of(plain));
}

} // namespace
} // namespace verbena
