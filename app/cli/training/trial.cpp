#include "actions/trial/trial.h"

#include "base/json.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/recipe_flags.h"
#include "cli/training/experiment_parts.h"
#include "reports/table_formats.h"

namespace verbena {
namespace {

struct TrialFlags {
    TrialOrder order;
    std::optional<std::string> recipe;
    TrainingSources sources{.spares_test_entries = false};
    std::optional<std::string> language;
    std::optional<std::int64_t> seeds;
    std::optional<std::string> out;
    TableFiles tables;
    bool as_json = false;
};

void run_trial_command(const TrialFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    flags.tables.check();
    RecipeData data = load_recipe_data(flags.sources, monitor);
    if (!flags.out && !data.project) {
        throw UsageError(phrase("Name a folder for the trial with --out."));
    }
    TrialOrder order = flags.order;
    order.training.recipe = flags.recipe.value_or("");
    order.training.language = flags.language.value_or("");
    order.training.out = flags.out ? fs::path(*flags.out) : trial_folder(*data.project);
    order.seeds = flags.seeds.value_or(order.seeds);

    const TrialResult result = run_trial(order, std::move(data), note_cells(console), monitor);
    check_all_done(result.cells);
    const TrialVerdict& verdict = result.verdict.value();
    const ReportTable table = verdict_table(verdict);
    if (flags.as_json) {
        console.print_json(JsonResult(verdict_as_json(verdict)));
    } else {
        console.print_line(verdict_in_words(verdict).text());
        console.print_line("");
        print_report_table(table, console);
    }
    flags.tables.write(table);
}

} // namespace

void add_trial_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<TrialFlags>();
    TrainingOrder& training = flags->order.training;
    CLI::App& command =
        *program.add_subcommand("trial", "Train with and without the corrections, and test whether they helped");
    add_text(command, "RECIPE", flags->recipe, "A built-in recipe, one of the project's, or a file");
    add_experiment_sources(command, flags->sources);
    add_language_flag(command, flags->language);
    add_number(command, "--seeds", flags->seeds, "How often each side is trained; by default 3");
    command.add_flag("--drop-overlap", flags->order.drops_overlap,
                     "Leave out test entries that overlap the training data, which are otherwise refused");
    add_text(command, "--out", flags->out, "The trial's folder; in a project, trial/")->type_name("FOLDER");
    flags->tables.add_flags(command);
    add_hardware_flags(command, training.hardware);
    add_manner_flags(command, training.hardware);
    add_placement_flags(command, training.hardware.placement);
    add_json_flag(command, flags->as_json);
    add_recipe_flags(command, training.settings);
    command.footer("Ctrl+C stops it. The same command continues it, and reuses every step that was finished.");
    command.callback([flags, &console] { run_trial_command(*flags, console); });
}

} // namespace verbena
