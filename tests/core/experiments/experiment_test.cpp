#include "actions/recipes/experiment_results.h"
#include "base/json.h"
#include "recipe_test.h"
#include "text/lines.h"

namespace verbena {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

class Experiments : public RecipeTest {
protected:
    std::vector<ExperimentCell> run(ExperimentGrid grid, const Monitor& monitor = {}) const {
        return run_experiment({.grid = std::move(grid), .out = folder / "out"}, data, monitor);
    }

    std::size_t runs() const { return list_runs(folder / "out/runs").size(); }
};

TEST_F(Experiments, RunEveryBuiltInRecipe) {
    const std::string translator = train_translator();
    // Without a text to drop, base-DF would share the baseline's training.
    add_translation(data.train.front(), 0, {.language = "cy", .content = "Byr."});
    ExperimentGrid grid{.languages = {"cy"}};
    for (const Recipe& recipe : built_in_recipes()) {
        // A run stands in for a pretrained model, so that LoRA has something to adapt.
        grid.recipes.push_back(brief(recipe.name, {"model=" + translator, "translate.model=" + translator}));
    }
    const std::vector<ExperimentCell> cells = run(grid);
    ASSERT_EQ(cells.size(), built_in_recipes().size());
    for (const ExperimentCell& cell : cells) {
        ASSERT_EQ(cell.state, CellState::done) << cell.variant << ": " << cell.failure.text();
        EXPECT_EQ(read_lines(cell.outputs).size(), 2);
        EXPECT_EQ(cell.scores.size(), cell.recipe.scoring.metrics.size());
        EXPECT_EQ(fs::exists(cell.run / "model/adapter_config.json"), cell.recipe.training.lora.has_value());
    }
    // Quick with and without LoRA, CUNI-Wue's six ways to train, and Interno's six prompts.
    EXPECT_EQ(runs(), 14);
}

TEST_F(Experiments, ShareATrainingAndReuseWhatIsFinished) {
    ExperimentGrid grid{
        .recipes = {brief("quick-tiny")}, .languages = {"cy"}, .splits = {parse_split("whole"), parse_split("single")}};
    const std::vector<ExperimentCell> first = run(grid);
    EXPECT_THAT(states_of(first.at(0).steps), ElementsAre("mix done", "train done", "generate done", "score done"));
    EXPECT_EQ(states_of(first.at(1).steps).at(1), "train reused");
    EXPECT_EQ(states_of(first.at(1).steps).at(2), "generate done");

    const std::vector<ExperimentCell> again = run(grid);
    EXPECT_THAT(states_of(again.at(1).steps),
                ElementsAre("mix done", "train reused", "generate reused", "score reused"));
    EXPECT_EQ(results_as_json(read_results(folder / "out")), results_as_json(again));
    EXPECT_EQ(runs(), 1);
    EXPECT_FALSE(fs::exists(folder / "out/earlier"));

    grid.splits.clear();
    data.train.front().triples.front().object = "Elsewhere";
    EXPECT_EQ(states_of(run(grid).at(0).steps).at(1), "train done");
    const std::vector<ExperimentCell> earlier = read_results(folder / "out/earlier/grid");
    ASSERT_EQ(earlier.size(), 2);
    EXPECT_EQ(earlier.back().outputs.parent_path(), folder / "out/earlier/grid/outputs");
    EXPECT_EQ(read_lines(earlier.back().outputs).size(), 2);
}

TEST_F(Experiments, DecodeAsTheirOwnRecipeSaysWithARunThatIsShared) {
    const auto texts_with_limit = [this](const std::string& limit) {
        const Recipe recipe = brief("quick-tiny", {"train.max_steps=30", "train.batch=2", "generate.beams=1",
                                                   "generate.max_new_tokens=" + limit});
        return read_file(run({.recipes = {recipe}, .languages = {"cy"}}).at(0).outputs);
    };
    const std::string cut_short = texts_with_limit("1");
    EXPECT_GT(texts_with_limit("auto").size(), cut_short.size());
    EXPECT_EQ(runs(), 1);
}

TEST_F(Experiments, GoOnWithAStoppedTraining) {
    const ExperimentGrid grid{.recipes = {brief("quick-tiny", {"train.max_minutes=10", "train.max_steps=auto"})},
                              .languages = {"cy", "ga"}};
    std::int64_t saved = 0;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::stop_source stop;
        const auto stop_after_a_step = [&stop, saved](const Progress& progress) {
            if (std::cmp_greater(progress.done, saved) && progress.activity.text().starts_with("Training")) {
                stop.request_stop();
            }
        };
        EXPECT_THAT(run(grid, {.on_progress = stop_after_a_step, .stop = stop.get_token()}),
                    Each(Field(&ExperimentCell::state, CellState::waiting)));
        ASSERT_EQ(runs(), 1);
        const RunStatus status = wait_for_run(list_runs(folder / "out/runs").front(), {});
        EXPECT_EQ(status.started.value().resumed_from_step, saved);
        saved = status.finished.value().steps;
    }
}

TEST_F(Experiments, GoOnPastAFailedCellAndGiveAProjectItsSystemsOnce) {
    adopt_project(data, Project::create(folder / "project", few_entries()));
    const ExperimentGrid grid{.recipes = {brief("quick-lora", {"model=./absent"}), brief("quick-tiny")},
                              .languages = {"cy"}};
    run(grid);
    const std::vector<ExperimentCell> cells = run(grid);
    EXPECT_EQ(cells.at(0).state, CellState::failed);
    EXPECT_EQ(cells.at(1).state, CellState::done);
    EXPECT_THAT(read_file(folder / "out/table.md"), HasSubstr("There is no model"));
    const Project project = Project::open(folder / "project");
    ASSERT_EQ(project.systems().size(), 1);
    EXPECT_EQ(project.systems().front()->name, "Quick: tiny model");
    EXPECT_EQ(list_runs(project.runs_folder()).size(), 1);
}

TEST_F(Experiments, RefuseWhatCannotWorkBeforeTheyStart) {
    const std::vector recipes{brief("quick-tiny")};
    EXPECT_THAT([&] { run({.recipes = recipes}); }, fails_with("--lang"));
    EXPECT_THAT([&] { run({.recipes = recipes, .languages = {"cy", "de"}}); }, fails_with("test set", "German"));
    EXPECT_FALSE(fs::exists(folder / "out"));
    write_file(folder / "out/table.md", "mine");
    EXPECT_THAT([&] { run({.recipes = recipes, .languages = {"cy"}}); }, fails_with("new or empty"));
}

TEST(ExperimentCells, AreNamedAsInThePaperAndComeOnce) {
    const std::vector<ExperimentCell> cells =
        cells_of({.recipes = {find_recipe("cuni-wue-mtl-sag"), find_recipe("cuni-wue-mtl")},
                  .languages = {"cy"},
                  .splits = {parse_split("whole"), parse_split("subject"), parse_split("subject:2")}});
    std::vector<std::string> variants;
    std::ranges::transform(cells, std::back_inserter(variants), &ExperimentCell::variant);
    EXPECT_THAT(variants, ElementsAre("CUNI-Wue: MTL", "CUNI-Wue: MTL + SaG", "CUNI-Wue: MTL + SaG (n = 2)"));
}

TEST(ExperimentTable, GivesTheMeanAndDeviationOverSeeds) {
    const auto cell = [](std::string variant, std::vector<CellScore> scores) {
        return ExperimentCell{.recipe = {.scoring = {.metrics = {MetricKind::ter}}},
                              .variant = std::move(variant),
                              .language = "cy",
                              .scores = std::move(scores)};
    };
    const auto ter = [](double score) { return std::vector<CellScore>{{.metric = MetricKind::ter, .score = score}}; };
    const ReportTable table = experiment_table(
        std::array{cell("A", ter(10)), cell("A", ter(12)), cell("A", ter(17)), cell("B", ter(20)), cell("B", {})});
    EXPECT_EQ(table.columns.at(1).title, "cy TER");
    EXPECT_EQ(spell_value(table.rows.at(0).at(1), table.columns.at(1)), "13.00");
    EXPECT_EQ(spell_margin(table.rows.at(0).at(1), table.columns.at(1)), "3.61");
    EXPECT_TRUE(table.rows.at(0).at(1).is_best);
    EXPECT_FALSE(table.rows.at(1).at(1).interval);
    EXPECT_EQ(table.rows.at(1).at(1).mark, "†");
}

} // namespace
} // namespace verbena
