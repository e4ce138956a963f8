#include "actions/corpora/projects.h"
#include "command_test.h"
#include "jobs/run_folder.h"
#include "text/lines.h"

namespace verbena {
namespace {

using testing::HasSubstr;

class RecipeCommands : public CommandTest {
protected:
    TrainingJob job_of(const std::string& name) const { return std::get<TrainingJob>(RunFolder(folder / name).job()); }

    std::string briefly = " --model tiny --max-steps 1 --max-new-tokens 2 --train sample/dev.xml ";
};

TEST_F(RecipeCommands, TrainWithFlagsOverTheRecipe) {
    run_for_json("train cuni-wue-baseline" + briefly + "--lang cy --out run --set train.warm_up=0.5 --schedule cosine");
    const TrainingJob job = job_of("run");
    EXPECT_EQ(job.training.learning_rate, 2e-5);
    EXPECT_EQ(job.training.warm_up, 0.5);
    EXPECT_EQ(job.training.decay, Decay::cosine);
    EXPECT_FALSE(job.training.length.epochs);
    EXPECT_EQ(job.decoding.repetition_penalty, 3.5);
}

TEST_F(RecipeCommands, ShareATrainingWithTheRecipeThatSplits) {
    const std::string whole = "train cuni-wue-baseline" + briefly + "--lang cy --out whole";
    run_for_json(whole);
    EXPECT_THAT(run(whole).err, HasSubstr("train (reused): The run whole"));
    EXPECT_THAT(run(whole + " --seed 2").err, HasSubstr("already holds a run"));
    EXPECT_THAT(run("train cuni-wue-baseline-sag" + briefly + "--lang cy --out split").err,
                HasSubstr("train (reused)"));

    const std::string generate = "generate sample/dev.xml --out texts.txt --force --model split";
    EXPECT_THAT(run_for_json(generate)["system"].get<std::string>(), HasSubstr("penalty 3.5, split by subject"));
    EXPECT_THAT(run_for_json(generate + " --split whole")["system"].get<std::string>(), testing::EndsWith("3.5"));
}

TEST_F(RecipeCommands, PreviewAMixture) {
    const Json preview = run_for_json("train cuni-wue-mtl --train sample --lang cy --retranslated --preview");
    EXPECT_EQ(preview["mixture"][1]["task"], "translation");
    EXPECT_EQ(preview["mixture"][1]["samples"], 70);
    EXPECT_EQ(preview["dev_samples"], 8);
    EXPECT_EQ(run_for_json(
                  "train cuni-wue-base-df --train sample --lang cy --no-filter --preview")["recipe_steps"][0]["step"],
              "mix");
}

TEST_F(RecipeCommands, RefuseMistakes) {
    write_file(folder / "mine.toml", "[train]\nepoch = 3\n");
    const std::string data = " --train sample/dev.xml --lang cy --out run";
    expect_refusal("train mine.toml" + data, 1, {"mine.toml, line 2, column 1", "train.epochs"});
    expect_refusal("train quick-tiny --set train.bach=2" + data, 2, {"--set", "train.batch"});
    expect_refusal("train quick-tiny --lora-rank 0" + data, 2, {"--lora-rank", "not 0"});
    expect_refusal("train" + data, 2, {"--model"});
    expect_refusal("experiment quick-tiny" + data, 1, {"--test"});
    expect_refusal("experiment quick-tiny --test sample/dev.xml" + data, 1, {"test entries too"});
    EXPECT_FALSE(fs::exists(folder / "run"));
}

TEST_F(RecipeCommands, RunAnExperimentOverSeeds) {
    const Json results = run_for_json("experiment quick-tiny" + briefly +
                                      "--test sample/test.xml --lang Welsh --seeds 1,2 --out grid --table table.tex");
    ASSERT_EQ(results["cells"].size(), 2);
    EXPECT_NE(results["cells"][0]["run"], results["cells"][1]["run"]);
    EXPECT_TRUE(results["rows"][0]["scores"]["cy"]["bleu"]["sd"].is_number());
    EXPECT_EQ(read_lines(folder / "grid/outputs/quick-tiny-model.cy.seed2.txt").size(), 12);
    EXPECT_THAT(read_file(folder / "table.tex"), HasSubstr("Quick: tiny model"));
}

TEST_F(RecipeCommands, ShowARecipeWithItsTabs) {
    const std::string text = "format = 1\n\n[train]\n\tbatch =\t2\n";
    write_file(folder / "tabs.toml", text);
    EXPECT_EQ(run("recipe show tabs.toml").out, text);
}

TEST_F(RecipeCommands, KeepRecipesInAProject) {
    Project::create(folder / "project", sample_corpus());
    const std::string save = "recipe save interno-full --project project --name mine --batch 2";
    ASSERT_EQ(run(save).status, 0);
    expect_refusal(save, 1, {"--force"});
    EXPECT_EQ(run("recipe show mine --project project").out,
              "format = 1\nbased_on = \"interno-full\"\n\n[train]\nbatch = 2\n");
    EXPECT_EQ(run_for_json("recipe list --project project")["recipes"][0]["name"], "mine");
    EXPECT_EQ(run_for_json("train mine --train project --preview")["mixture"][0]["language"], "ru");
    ASSERT_EQ(run("recipe remove mine --project project").status, 0);
    expect_refusal("recipe show mine --project project", 1, {"no recipe"});
}

} // namespace
} // namespace verbena
