// `ratings`: import, export and sum up people's ratings.

#include "actions/comparing/comparison_source.h"
#include "actions/rating/rating_files.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "cli/score_flags.h"
#include "reports/table_formats.h"

namespace verbena {
namespace {

struct RatingsFlags {
    std::vector<fs::path> files;
    std::optional<std::string> language;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    ScoreRequest settings;
};

void run_ratings_import(const ProjectCommand& command, const RatingsFlags& flags) {
    Project project = command.open();
    ChangeSet change_set = import_ratings(project, flags.files, flags.language, command.console().monitor());
    const std::size_t read = change_set.changes.size();
    const std::size_t stored = project.apply(std::move(change_set)).names_of(ItemKind::ratings).size();
    command.print({{"ratings", read}, {"changed", stored}},
                  {{"Ratings", std::to_string(read)}, {"New or changed", std::to_string(stored)}});
    finish_backup(project, command.console());
}

void run_ratings_export(const ProjectCommand& command, const RatingsFlags& flags) {
    const std::size_t rows =
        export_ratings(command.open(), flags.language, *flags.out, flags.overwrite, command.console().monitor());
    command.print({{"file", *flags.out}, {"rows", rows}}, {{"Rows", std::to_string(rows)}, {"File", *flags.out}});
}

void run_ratings_results(const ProjectCommand& command, const RatingsFlags& flags) {
    const Project project = command.open();
    const std::vector<ReportTable> tables = report_ratings(
        project, language_to_compare(project.systems(), flags.language), flags.settings, command.console().monitor());
    if (flags.out) {
        export_tables(tables, *flags.out, flags.overwrite);
        command.print({{"file", *flags.out}}, {{"Results", *flags.out}});
        return;
    }
    command.print(JsonResult::parse(render_tables(tables, TableFormat::json)),
                  rows_of_lines(render_tables(tables, TableFormat::text)));
}

} // namespace

void add_ratings_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("ratings", "Import, export and sum up people's ratings of outputs");
    parent.require_subcommand(1);
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<RatingsFlags>();
    const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = ProjectCommand::add(parent, console, name, help,
                                                [flags, run](const ProjectCommand& chosen) { run(chosen, *flags); });
        add_language_flag(command, flags->language);
        return command;
    };
    const auto add_out = [&flags](CLI::App& command, const char* help) {
        add_force_flag(command, flags->overwrite);
        return add_text(command, "--out", flags->out, help)->type_name("FILE");
    };

    CLI::App& importing = add("import", "Take in the 2020 challenge's ratings, or a table", run_ratings_import);
    add_paths(importing, "FILE", flags->files, "JSON, CSV, TSV or XLSX files, or folders of them")->required();

    add_out(add("export", "Write every rating as a row of a table", run_ratings_export), "Ends in .csv or .xlsx")
        ->required();

    CLI::App& summing =
        add("results", "Give means, z-scores, agreement and each metric's correlation", run_ratings_results);
    add_scoring_flags(summing, flags->settings, console);
    add_out(summing, "Write the tables to this file, in the format of its extension");
}

} // namespace verbena
