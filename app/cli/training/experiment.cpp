#include "actions/recipes/experiment_results.h"
#include "actions/recipes/orders.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/recipe_flags.h"
#include "cli/training/experiment_parts.h"

namespace verbena {
namespace {

struct ExperimentFlags {
    ExperimentOrder order;
    TrainingSources sources;
    std::optional<std::string> out;
    TableFiles tables;
    Hardware hardware;
    bool as_json = false;
};

void run_experiment_command(const ExperimentFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    flags.tables.check();
    const RecipeData data = load_recipe_data(flags.sources, monitor);
    if (!flags.out && !data.project) {
        throw UsageError(phrase("Name a folder for the experiment with --out."));
    }
    const std::vector<ExperimentCell> cells =
        run_experiment({.grid = grid_for(flags.order, data.recipes),
                        .out = flags.out ? fs::path(*flags.out) : experiment_folder(*data.project),
                        .hardware = flags.hardware,
                        .on_change = note_cells(console)},
                       data, monitor);

    const ReportTable table = experiment_table(cells);
    if (flags.as_json) {
        console.print_json(results_as_json(cells));
    } else {
        print_report_table(table, console);
    }
    Console::flush();
    check_all_done(cells);
    flags.tables.write(table);
}

void add_axis(CLI::App& command, const std::string& flag, std::vector<std::string>& values, const std::string& help) {
    command.add_option(flag, values, help)->delimiter(',')->allow_extra_args(false)->option_text("LIST");
}

} // namespace

void add_experiment_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ExperimentFlags>();
    CLI::App& command = *program.add_subcommand("experiment", "Train, generate and score a grid of recipes");
    command.add_option("RECIPE", flags->order.recipes, "Built-in recipes, the project's, or files")->required();
    add_experiment_sources(command, flags->sources);
    add_axis(command, "--lang", flags->order.languages, "Such as cy,ga; by default each recipe's own");
    add_axis(command, "--splits", flags->order.splits, "Such as whole,subject,subject:2; by default each recipe's own");
    add_axis(command, "--seeds", flags->order.seeds, "Such as 1,2,3; the table gives their mean and deviation");
    add_text(command, "--out", flags->out, "The experiment's folder; in a project, experiment/")->type_name("FOLDER");
    flags->tables.add_flags(command);
    add_hardware_flags(command, flags->hardware);
    add_manner_flags(command, flags->hardware);
    add_placement_flags(command, flags->hardware.placement);
    add_json_flag(command, flags->as_json);
    add_recipe_flags(command, flags->order.settings);
    command.footer("Ctrl+C stops it. The same command continues it, and reuses every step that was finished.");
    command.callback([flags, &console] { run_experiment_command(*flags, console); });
}

} // namespace verbena
