#include "actions/modelling/defaults.h"
#include "recipe_test.h"

namespace verbena {
namespace {

using testing::Each;
using testing::Field;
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

} // namespace
} // namespace verbena
