#include "actions/corpora/export_corpus.h"
#include "actions/library/library.h"
#include "actions/modelling/defaults.h"
#include "actions/modelling/run_recipe.h"
#include "actions/recipes/generate_recipe.h"
#include "recipe_test.h"
#include "tokenizers/tokenizer.h"

namespace verbena {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::StartsWith;

class PlannedTraining : public RecipeTest {
protected:
    static std::string model_of_family(const std::string& family) {
        return "model=" + (test_data("models") / family).string();
    }

    RecipeTraining plan(const Recipe& recipe) const {
        return plan_recipe_training(recipe, mix_samples(recipe, "ru", data, context).pairs, context);
    }
};

TEST_F(PlannedTraining, GivesFredItsPrefixUnlessToldOtherwise) {
    const std::string fred = model_of_family("fred");
    const TrainingPlan prefixed = plan(brief("interno-simple", {fred})).plan;
    EXPECT_THAT(prefixed.job.prompt_text, StartsWith("<LM>"));
    EXPECT_THAT(prefixed.pairs.train, Each(Field(&Sample::source, StartsWith("<LM>{ "))));
    EXPECT_THAT(prefixed.pairs.dev, Each(Field(&Sample::source, StartsWith("<LM>{ "))));
    EXPECT_THAT(plan(brief("interno-simple", {fred, "prompt.prefix="})).plan.pairs.train.at(0).source,
                StartsWith("{ "));
    EXPECT_THAT(plan(brief("interno-simple")).plan.pairs.train.at(0).source, StartsWith("{ "));
}

TEST_F(PlannedTraining, GivesEachTaskThePrefixThatItsTemplateBrings) {
    data.prompts["own"] = "<LM>In {{language}}: {{#triples}}{{subject}}{{/triples}}";
    const Recipe recipe =
        brief("quick-tiny", {model_of_family("fred"), "prompt.name=own", "mix.tasks=rdf-to-text,translation"});
    const std::vector<Sample> samples = plan(recipe).plan.pairs.train;
    EXPECT_THAT(samples.front().source, StartsWith("<LM>In Russian"));
    EXPECT_THAT(samples.back().source, StartsWith("<LM>Translate"));
}

TEST_F(PlannedTraining, RefusesAFamilyThatIsNotTrained) {
    const Recipe recipe = brief("quick-tiny", {model_of_family("nllb")});
    EXPECT_THAT([&] { plan(recipe); }, fails_with("does not train", "T5"));
}

TEST_F(PlannedTraining, GivesLoraAHigherRateAndTheTinyModelNoAdapter) {
    const TrainingSettings adapted = plan(brief("quick-lora", {model_of_family("fred")})).plan.job.training;
    EXPECT_GT(adapted.learning_rate, pretrained_defaults(0).learning_rate);
    EXPECT_FALSE(plan(brief("quick-lora")).plan.job.training.lora);
}

TEST_F(PlannedTraining, HasAKeyThatFollowsDecodingOnlyWhereThatChoosesTheCheckpoint) {
    const auto key = [this](const std::string& best_by, const std::string& setting) {
        return plan(brief("interno-simple", {"train.best_by=" + best_by, setting})).key;
    };
    EXPECT_EQ(key("auto", "generate.beams=1"), key("auto", "generate.beams=2"));
    EXPECT_NE(key("bleu", "generate.beams=1"), key("bleu", "generate.beams=2"));
    EXPECT_NE(key("auto", "train.warm_up=0.1"), key("auto", "train.warm_up=0.2"));
}

class TrainedRecipe : public RecipeTest {
protected:
    std::string train(const Recipe& recipe) const {
        const RunFolder run = start_recipe({.recipe = recipe, .language = "cy", .out = folder / "run"}, data, context);
        wait_for_run(run, {});
        return run.path();
    }
};

TEST_F(TrainedRecipe, TranslatesWhatItWritesInEnglish) {
    const std::string translator = train_translator();
    // After a single step a model may write nothing, which leaves nothing to translate.
    const Recipe recipe = brief("cuni-wue-generate-and-translate",
                                {"translate.model=" + translator, "train.max_steps=30", "train.batch=4"});
    GenerateRequest request{.model = train(recipe), .inputs = data.test};
    const Generation welsh = generate_as_trained(request, {});
    EXPECT_EQ(welsh.language, "cy");
    EXPECT_THAT(welsh.outputs, Each(Field(&Output::text, StartsWith("Testun"))));

    fs::remove_all(translator);
    request.language = "ga";
    EXPECT_THAT([&] { generate_as_trained(request, {}); }, fails_with("writes English", "--lang en"));
    request.language = "en";
    EXPECT_EQ(generate_as_trained(request, {}).language, "en");
}

TEST_F(TrainedRecipe, RemembersItsPrefixAndItsLanguages) {
    const std::string run = train(brief("quick-tiny", {"prompt.prefix=Say:", "mix.languages=ga"}));
    const FoundModel model = find_model(run, ModelFiles::all, {});
    EXPECT_EQ(prefix_behind(run, model, *load_tokenizer(model.tokenizer_folder)), "Say:");
    EXPECT_THAT(describe_model(run).card.languages, ElementsAre("ga", "cy"));
}

TEST_F(RecipeTest, WarnsOfDevEntriesThatAreTrainedOn) {
    export_corpus(data.dev, folder / "both.xml", {}, {});
    data = load_recipe_data({.train = {.paths = {folder / "both.xml"}}, .dev = {folder / "both.xml"}}, {});
    EXPECT_THAT(mix_samples(brief("quick-tiny"), "cy", data, context).pairs.notices,
                ElementsAre(testing::Property(&Message::text, HasSubstr("2 of 2 dev entries are training entries"))));
}

} // namespace
} // namespace verbena
