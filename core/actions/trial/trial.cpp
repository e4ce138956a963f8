#include "actions/trial/trial.h"

#include "actions/modelling/held_out.h"
#include "actions/modelling/run_recipe.h"
#include "actions/recipes/experiment_results.h"
#include "actions/recipes/test_steps.h"
#include "corpus/selection.h"
#include "text/language_title.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace verbena {
namespace {

Recipe arm_of(Recipe recipe, bool has_corrections) {
    recipe.name = has_corrections ? "with-corrections" : "without-corrections";
    recipe.title = Message(has_corrections ? phrase("With corrections") : phrase("Without corrections")).text();
    recipe.layers.applies_corrections = has_corrections;
    return recipe;
}

ExperimentGrid trial_grid(const TrialOrder& order, const RecipeRequest& request) {
    if (order.seeds < fewest_trial_seeds || order.seeds > most_trial_seeds) {
        throw UsageError(phrase("A trial takes from %1 to %2 seeds, not %3."), fewest_trial_seeds, most_trial_seeds,
                         order.seeds);
    }
    const Recipe& recipe = request.recipe;
    if (recipe.length.minutes) {
        throw UsageError(phrase("A length in minutes would give the two sides different numbers of steps; set it in "
                                "steps (--max-steps) or epochs (--epochs)."));
    }
    ExperimentGrid grid{.recipes = {arm_of(recipe, false), arm_of(recipe, true)},
                        .languages = {language_for(recipe, request.language)}};
    for (std::int64_t number = 0; number < order.seeds; ++number) {
        grid.seeds.push_back(recipe.training.seed + static_cast<std::uint64_t>(number));
    }
    return grid;
}

/// The challenge published its dev references long before those of its test sets.
void choose_judges(TrialPlan& plan, const std::string& language) {
    RecipeData& data = plan.data;
    data.test = entries_with_texts(data.test, language);
    if (!data.test.empty()) {
        return;
    }
    data.test = entries_with_texts(std::exchange(data.dev, {}), language);
    data.dev_name.reset();
    if (data.test.empty()) {
        throw Error(phrase("There are no test or dev entries with texts in %1 to judge by; add some that people have "
                           "written (--test)."),
                    language_title(language));
    }
    plan.notices.emplace_back(phrase("There are no test references in %1, so the dev entries judge, and each training "
                                     "keeps its last checkpoint."),
                              language_title(language));
}

std::size_t count_new_samples(std::span<const Sample> before, std::span<const Sample> after) {
    std::set<std::pair<std::string_view, std::string_view>> known;
    for (const Sample& sample : before) {
        known.emplace(sample.source, sample.target);
    }
    return static_cast<std::size_t>(std::ranges::count_if(
        after, [&known](const Sample& sample) { return !known.contains({sample.source, sample.target}); }));
}

/// What the run behind `model` was trained on, if there is one and it has kept that.
std::vector<Sample> samples_behind(const std::optional<std::string>& model) {
    const std::optional<RunFolder> run = run_behind(model.value_or(""));
    return run && fs::exists(run->training_samples()) ? read_samples(run->training_samples()) : std::vector<Sample>();
}

void settle_overlap(TrialPlan& plan, std::span<const std::string> targets, bool drops_overlap) {
    Corpus& test = plan.data.test;
    const std::vector<std::size_t> places = find_overlap(test, plan.grid.languages.front(), plan.data.train, targets);
    if (places.empty()) {
        return;
    }
    if (places.size() == test.size()) {
        throw Error(phrase("Every test entry has the triples or a text of a training entry; test on other entries."));
    }
    if (!drops_overlap) {
        const std::vector<Triple>& triples = test[places.front()].triples;
        throw Error(phrase("%1 of %2 test entries have the triples or a text of a training entry, such as the one with "
                           "“%3”; leave overlapping entries out (--drop-overlap), or test on others."),
                    places.size(), test.size(), triples.empty() ? "" : to_text(triples.front()));
    }
    for (const std::size_t place : std::views::reverse(places)) {
        test.erase(test.begin() + static_cast<std::ptrdiff_t>(place));
    }
    plan.notices.emplace_back(phrase("Test entries that overlap the training data are left out: %1."), places.size());
}

void tell_of_corrected_references(TrialPlan& plan, const std::string& language) {
    const auto corrected = std::ranges::count_if(plan.data.test, [&language](const Entry& entry) {
        return std::ranges::any_of(entry.texts, [&](const Text& text) {
            return !text.corrects.empty() && is_reference_in(entry, text, language);
        });
    });
    if (corrected > 0) {
        plan.notices.emplace_back(phrase("%1 of %2 test entries have a corrected reference, which may favour the "
                                         "corrections."),
                                  corrected, plan.data.test.size());
    }
}

TrialVerdict judge_cells(std::span<const ExperimentCell> cells, const TrialPlan& plan, const Monitor& monitor) {
    std::vector<std::shared_ptr<const System>> systems;
    std::ranges::transform(cells, std::back_inserter(systems), &ExperimentCell::system);
    const Recipe& recipe = cells.front().recipe;
    const CheckerSource facts = checker_source_for(recipe, plan.data.test, plan.data);
    const ScoreReport report =
        score(request_to_score(systems, plan.data.test, recipe.scoring, facts, monitor), monitor);
    const std::span scores(report.systems);
    const std::size_t seeds = plan.grid.seeds.size();
    return {.language = cells.front().language,
            .samples = plan.samples,
            .corrected_samples = plan.corrected_samples,
            .test_entries = report.scored_segments,
            .effects = measure_effects(scores.first(seeds), scores.last(seeds), monitor),
            .notices = plan.notices};
}

} // namespace

CommandLine trial_command_line(const TrialOrder& order, const fs::path& project) {
    CommandLine line = command_line_of("trial", order.training, project);
    line.add_unless("--seeds", order.seeds, TrialOrder().seeds);
    line.add_switch("--drop-overlap", order.drops_overlap);
    return line;
}

TrialPlan plan_trial(const TrialOrder& order, RecipeData data, const Monitor& monitor) {
    const RecipeRequest request = request_for(order.training, data.recipes);
    TrialPlan plan{.grid = trial_grid(order, request), .data = std::move(data)};
    const std::string& language = plan.grid.languages.front();
    const StepContext preview{
        .folder = steps_folder(plan.data.project), .is_preview = true, .monitor = {.stop = monitor.stop}};
    const std::array arms{mix_samples(plan.grid.recipes.front(), language, plan.data, preview).pairs.train,
                          mix_samples(plan.grid.recipes.back(), language, plan.data, preview).pairs.train,
                          samples_behind(request.recipe.model)};
    plan.samples = arms[1].size();
    plan.corrected_samples = count_new_samples(arms[0], arms[1]);
    if (plan.corrected_samples == 0) {
        throw Error(phrase("None of the texts in %1 that would be trained on has been corrected, so there is nothing "
                           "to compare."),
                    language_title(language));
    }

    choose_judges(plan, language);
    std::vector<std::string> targets;
    std::ranges::transform(arms | std::views::join, std::back_inserter(targets), &Sample::target);
    settle_overlap(plan, targets, order.drops_overlap);
    tell_of_corrected_references(plan, language);
    return plan;
}

TrialResult run_trial(const TrialOrder& order, RecipeData data, const CellListener& on_change, const Monitor& monitor) {
    const TrialPlan plan = plan_trial(order, std::move(data), monitor);
    for (const Message& notice : plan.notices) {
        monitor.warn(notice);
    }
    const fs::path& folder = order.training.out;
    TrialResult result{
        .cells = run_experiment(
            {.grid = plan.grid, .out = folder, .hardware = order.training.hardware, .on_change = on_change}, plan.data,
            monitor)};
    if (std::ranges::count(result.cells, CellState::done, &ExperimentCell::state) == std::ssize(result.cells)) {
        result.verdict = judge_cells(result.cells, plan, monitor);
        write_verdict(folder, *result.verdict);
    }
    return result;
}

} // namespace verbena
