#include "recipes/read_recipe.h"
#include "recipes/write_recipe.h"
#include "support/support.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Recipe recipe_from(const std::string& text, const StoredRecipes& stored = {}) {
    return read_recipe({.name = "mine", .text = text}, stored);
}

auto reading(const std::string& text, const StoredRecipes& stored = {}) {
    return [=] { recipe_from(text, stored); };
}

TEST(BuiltInRecipes, HaveCuniWuesSettings) {
    const Recipe recipe = find_recipe("cuni-wue-mlm-sag");
    EXPECT_EQ(recipe.title, "CUNI-Wue: MLM + SaG");
    EXPECT_EQ(recipe.model, "google/mt5-base");
    EXPECT_EQ(recipe.length.epochs, 30);
    EXPECT_EQ(recipe.training.batch, 8);
    EXPECT_EQ(recipe.learning_rate, 2e-5);
    EXPECT_FALSE(recipe.training.lora);
    EXPECT_EQ(recipe.decoding.repetition_penalty, 3.5);
    EXPECT_EQ(recipe.split.strategy, SplitStrategy::subject);
    EXPECT_THAT(recipe.mix.languages, ElementsAre("mt", "ga", "cy", "ru"));
    EXPECT_TRUE(recipe.translation.texts);
    EXPECT_THAT(recipe.translation.except, ElementsAre("ru"));
    EXPECT_EQ(find_recipe("cuni-wue-base-df").filter->threshold, 0.5);
}

TEST(BuiltInRecipes, HaveInternosSettings) {
    const Recipe recipe = find_recipe("interno-full-translated-mt5-xl");
    EXPECT_EQ(recipe.model, "google/mt5-xl");
    EXPECT_EQ(recipe.language, "ru");
    EXPECT_EQ(recipe.prompt.name, "interno-full-translated");
    EXPECT_EQ(recipe.training.lora, (LoraSettings{.rank = 16, .alpha = 32, .dropout = 0.05, .targets = {"q", "v"}}));
    EXPECT_EQ(recipe.length.epochs, 20);
    EXPECT_EQ(recipe.learning_rate, 5e-4);
    EXPECT_EQ(recipe.training.decay, Decay::cosine);
    EXPECT_EQ(recipe.training.label_smoothing, 0.1);
    EXPECT_EQ(recipe.training.best_by, MetricKind::meteor);
    EXPECT_EQ(recipe.decoding.beams, 5);
}

TEST(BuiltInRecipes, AreFoundByTitleAndSurviveWriting) {
    ASSERT_EQ(built_in_recipes().size(), 32);
    for (const Recipe& recipe : built_in_recipes()) {
        EXPECT_EQ(find_recipe(recipe.title).name, recipe.name);
        EXPECT_FALSE(recipe.description.empty());
        EXPECT_TRUE(built_in_prompt(recipe.prompt.name)) << recipe.name;
        EXPECT_EQ(settings_of(recipe_from(to_recipe_text(recipe))), settings_of(recipe)) << recipe.name;
    }
}

TEST(ReadRecipe, NamesTheLineAndColumnOfAMistake) {
    EXPECT_THAT(reading("[train]\n  bacth = 4"), fails_with("mine, line 2, column 3", "did you mean train.batch?"));
    EXPECT_THAT(reading("beams = 4"), fails_with("did you mean generate.beams?"));
    EXPECT_THAT(reading("[train]\nbatch = \"four\""), fails_with("line 2, column 9", "a whole number"));
    EXPECT_THAT(reading("[train]\nbatch = 0"), fails_with("line 2", "batch size", "not 0"));
    EXPECT_THAT(reading("[train]\nseed = -1"), fails_with("line 2", "negative"));
    EXPECT_THAT(reading("[train]\nwarm_up = nan"), fails_with("warm-up"));
    EXPECT_THAT(reading("[mix]\ntasks = [\"translate\"]"), fails_with("cannot be \"translate\"", "translation"));
    EXPECT_THAT(reading("[mix]\ntasks = [1]"), fails_with("mix.tasks takes a list"));
    EXPECT_THAT(reading("mix.weights = { translaton = 2 }"), fails_with("not for \"translaton\""));
    EXPECT_THAT(reading("title = \"ŵ\" x"), fails_with("line 1, column 13", "not TOML"));
    EXPECT_THAT(reading("format = 2\nlater = 1"), fails_with("newer Verbena"));
    EXPECT_THAT(reading(replace_all(std::string(7990, 'a'), "a", "a.") + "a = 1"), fails_with("no key"));
    EXPECT_THAT(reading(replace_all(std::string(50'000, 'a'), "a", "a.") + "a = 1"), fails_with("at most"));
}

TEST(CheckRecipe, GivesEveryProblemInPlaceAndKeepsTheRest) {
    const std::string text = "title = \"Dŵr\"\r\ncolour = 1\r\n[train]\r\nbatch = 4\r\ndropout = 7\r\n";
    const CheckedRecipe checked = check_recipe({.name = "mine", .text = text});
    ASSERT_EQ(checked.problems.size(), 2);
    EXPECT_EQ(text.substr(checked.problems[0].offset, checked.problems[0].length), "colour");
    EXPECT_EQ(text.substr(checked.problems[1].offset, checked.problems[1].length), "7");
    EXPECT_EQ(checked.recipe.training.batch, 4);
}

TEST(ReadRecipe, TakesAllButTheTitleFromItsBase) {
    const Recipe recipe = recipe_from("based_on = \"base\"\nlora.enabled = false\ntrain.max_steps = 5",
                                      {{"base", "based_on = \"interno-full\"\ntrain.batch = 2"}});
    EXPECT_EQ(title_of(recipe), "mine");
    EXPECT_EQ(recipe.prompt.name, "interno-full");
    EXPECT_EQ(recipe.training.batch, 2);
    EXPECT_FALSE(recipe.training.lora);
    EXPECT_EQ(recipe.length.steps, 5);
    EXPECT_FALSE(recipe.length.epochs);
}

TEST(ReadRecipe, RefusesAMissingOrCircularBase) {
    EXPECT_THAT(reading("based_on = \"cuni-wue-mlt\""), fails_with("did you mean cuni-wue-m"));
    const StoredRecipes circle{{"mine", "based_on = \"other\""}, {"other", "based_on = \"mine\""}};
    EXPECT_THAT(reading(circle.at("mine"), circle), fails_with("based on itself"));
}

TEST(ReadRecipe, LetsAProjectReplaceABuiltInRecipeWithoutChangingOthers) {
    const StoredRecipes stored{{"interno-simple", "based_on = \"interno-simple\"\ntrain.batch = 2"}};
    EXPECT_EQ(find_recipe("interno-simple", stored).training.batch, 2);
    EXPECT_EQ(find_recipe("interno-full", stored).training.batch, 16);
}

TEST(ReadRecipe, LooksForFilesBesideItsOwn) {
    const TemporaryFolder folder;
    write_file(folder / "base.toml", "\xEF\xBB\xBF[prompt]\r\ndictionaries = [\"terms.json\"]\r\n");
    write_file(folder / "terms.json", "{}");
    write_file(folder / "mine.toml", "based_on = \"base.toml\"\nlanguage = \"Welsh\"");
    const Recipe recipe = find_recipe(folder / "mine.toml");
    EXPECT_THAT(recipe.prompt.dictionaries, ElementsAre((folder / "terms.json").string()));
    EXPECT_EQ(recipe.language, "cy");
}

Recipe overridden(const std::string& name, const std::vector<std::string>& assignments) {
    RecipeSettings settings;
    std::ranges::transform(assignments, std::back_inserter(settings), parse_setting);
    return with_settings(find_recipe(name), settings);
}

TEST(Overrides, ReadValuesAsTheyAreTyped) {
    const Recipe recipe = overridden("cuni-wue-mlm", {"model=my model", "train.learning_rate=auto", "train.dropout=.2",
                                                      "mix.languages=CY, Irish", "mix.weights=Welsh:2,translation:0.5",
                                                      R"(lora.targets=["k"])"});
    EXPECT_EQ(recipe.model, "my model");
    EXPECT_FALSE(recipe.learning_rate);
    EXPECT_EQ(recipe.training.dropout, 0.2);
    EXPECT_THAT(recipe.mix.languages, ElementsAre("cy", "ga"));
    EXPECT_EQ(recipe.mix.weights, (MixWeights{{"cy", 2}, {"translation", 0.5}}));
    EXPECT_THAT(recipe.training.lora->targets, ElementsAre("k"));
    EXPECT_THAT([] { overridden("quick-tiny", {"train.dropout=0,1"}); }, fails_with("a number", "0,1"));
    EXPECT_THAT([] { parse_setting("train.batch"); }, fails_with("KEY=VALUE"));
}

std::string edited(const std::string& text, const std::string& assignment) {
    return with_settings_in_text(text, std::array{parse_setting(assignment)});
}

TEST(EditRecipe, KeepsCommentsAndLayout) {
    const std::string text = "# Mine\ntitle = \"Dŵr\" # ŵ\n\n[train] # how\nbatch   = 4 # small\n\n# last\n[lora]\n";
    EXPECT_EQ(edited(text, "train.batch=32"),
              "# Mine\ntitle = \"Dŵr\" # ŵ\n\n[train] # how\nbatch   = 32 # small\n\n# last\n[lora]\n");
    EXPECT_THAT(edited(text, "title=A \"b\""), HasSubstr("title = \"A \\\"b\\\"\" # ŵ\n"));
    EXPECT_THAT(edited(text, "model=tiny"), HasSubstr("# ŵ\nmodel = \"tiny\"\n\n[train]"));
    EXPECT_THAT(edited(text, "train.seed=2"), HasSubstr("# small\nseed = 2\n\n# last"));
    EXPECT_EQ(edited(text, "lora.rank=2"), text + "rank = 2\n");
    EXPECT_EQ(edited(text, "generate.beams=2"), text + "\n[generate]\nbeams = 2\n");
}

TEST(EditRecipe, AddsToASectionHoweverItIsWritten) {
    for (const std::string text : {"train.batch = 4", "train = { batch = 4 }", "[train]\r\nbatch = 4\r\n"}) {
        const Recipe recipe = recipe_from(edited(text, "train.seed=2"));
        EXPECT_EQ(recipe.training.batch, 4) << text;
        EXPECT_EQ(recipe.training.seed, 2) << text;
    }
    EXPECT_THAT([] { edited("[train", "train.seed=2"); }, fails_with("edit the text"));
}

} // namespace
} // namespace verbena
