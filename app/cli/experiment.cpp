#include "actions/recipes/experiment_results.h"
#include "actions/recipes/orders.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/recipe_flags.h"
#include "reports/table_formats.h"
#include "text/language.h"
#include "text/lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct ExperimentFlags {
    ExperimentOrder order;
    TrainingSources sources;
    std::optional<std::string> out;
    std::vector<fs::path> tables;
    Overwrite overwrite = Overwrite::refuse;
    Hardware hardware;
    bool as_json = false;
};

void note_cell(std::span<const ExperimentCell> cells, std::size_t index, Console& console) {
    const ExperimentCell& cell = cells[index];
    if (cell.state == CellState::failed) {
        console.note("  Failed: " + cell.failure.text());
    } else if (cell.state == CellState::running) {
        console.note(cell.steps.empty() ? fmt::format("[{}/{}] {}, {}, seed {}", index + 1, cells.size(), cell.variant,
                                                      language_name(cell.language), cell.recipe.training.seed)
                                        : "  " + describe_step(cell.steps.back()));
    }
}

void check_all_done(std::span<const ExperimentCell> cells) {
    const auto done = std::ranges::count(cells, CellState::done, &ExperimentCell::state);
    if (std::ranges::count(cells, CellState::waiting, &ExperimentCell::state) > 0) {
        throw Error(phrase("Stopped with %1 of %2 cells done; the same command continues."), done, cells.size());
    }
    if (const auto failed = std::ranges::find(cells, CellState::failed, &ExperimentCell::state);
        failed != cells.end()) {
        throw Error(phrase("%1 of %2 cells failed, the first with this: %3"), std::ssize(cells) - done, cells.size(),
                    failed->failure);
    }
}

void run_experiment_command(const ExperimentFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    for (const fs::path& file : flags.tables) {
        table_format_of(file);
        check_writable(file, flags.overwrite);
    }
    const RecipeData data = load_recipe_data(flags.sources, monitor);
    if (!flags.out && !data.project) {
        throw UsageError(phrase("Name a folder for the experiment with --out."));
    }
    const std::vector<ExperimentCell> cells =
        run_experiment({.grid = grid_for(flags.order, data.recipes),
                        .out = flags.out ? fs::path(*flags.out) : experiment_folder(*data.project),
                        .hardware = flags.hardware,
                        .on_change = [&console](auto all, std::size_t index) { note_cell(all, index, console); }},
                       data, monitor);

    const ReportTable table = experiment_table(cells);
    if (flags.as_json) {
        console.print_json(results_as_json(cells));
    } else {
        for (const std::string& line : split_lines(render_table(table, TableFormat::text))) {
            console.print_line(line);
        }
    }
    Console::flush();
    check_all_done(cells);
    for (const fs::path& file : flags.tables) {
        export_tables({&table, 1}, file, flags.overwrite);
    }
}

void add_axis(CLI::App& command, const std::string& flag, std::vector<std::string>& values, const std::string& help) {
    command.add_option(flag, values, help)->delimiter(',')->allow_extra_args(false)->option_text("LIST");
}

} // namespace

void add_experiment_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ExperimentFlags>();
    CorpusSource& train = flags->sources.train;
    CLI::App& command = *program.add_subcommand("experiment", "Train, generate and score a grid of recipes");
    command.add_option("RECIPE", flags->order.recipes, "Built-in recipes, the project's, or files")->required();
    add_paths(command, "--test", flags->sources.test, "The entries to score on; by default the corpus's test entries");
    add_paths(command, "--refs", train.references, "Files with one reference a line, for the test entries");
    add_language(command, "--refs-lang", train.references_language, "Their language, if their names do not say");
    add_corpus_flags(command, "--train", train, "A corpus or a project")->required();
    add_paths(command, "--dev", flags->sources.dev, "A corpus for choosing the best checkpoint");
    add_axis(command, "--lang", flags->order.languages, "Such as cy,ga; by default each recipe's own");
    add_axis(command, "--splits", flags->order.splits, "Such as whole,subject,subject:2; by default each recipe's own");
    add_axis(command, "--seeds", flags->order.seeds, "Such as 1,2,3; the table gives their mean and deviation");
    add_text(command, "--out", flags->out, "The experiment's folder; in a project, experiment/")->type_name("FOLDER");
    add_paths(command, "--table", flags->tables, "Also write the table as .md, .tex, .csv, .xlsx, .html or .json");
    command.add_flag_callback(
        "--force", [flags] { flags->overwrite = Overwrite::replace; }, "Replace what --table names");
    add_hardware_flags(command, flags->hardware);
    add_manner_flags(command, flags->hardware);
    add_placement_flags(command, flags->hardware.placement);
    add_json_flag(command, flags->as_json);
    add_recipe_flags(command, flags->order.settings);
    command.footer("Ctrl+C stops it. The same command continues it, and reuses every step that was finished.");
    command.callback([flags, &console] { run_experiment_command(*flags, console); });
}

} // namespace verbena
