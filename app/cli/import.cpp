#include "actions/corpora/import_files.h"
#include "actions/corpora/projects.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "readers/table_corpus.h"
#include "readers/triple_cell.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

struct ImportFlags {
    std::vector<fs::path> paths;
    std::optional<std::string> project;
    ReadHints hints;
    std::optional<std::string> layer;
    bool is_dry_run = false;
    bool as_json = false;
};

std::vector<std::string> languages_in(const PlannedFile& file) {
    return file.hints.language && file.languages.empty() ? std::vector{*file.hints.language} : file.languages;
}

void print_plan(const ImportPlan& plan, bool as_json, Console& console) {
    Table table{.align = Table::Align::left, .rows = {{"File", "Read as", "Language", "Count"}}};
    JsonResult files = JsonResult::array();
    for (const PlannedFile& file : plan.files) {
        table.rows.push_back({file.path, std::string(name_of(file.role)),
                              fmt::to_string(fmt::join(languages_in(file), " ")), std::to_string(file.count)});
        files.push_back({{"path", file.path.native()},
                         {"role", name_of(file.role)},
                         {"languages", languages_in(file)},
                         {"count", file.count}});
        std::ranges::for_each(file.notes, [&console](const Message& note) { console.warn(note); });
    }
    if (as_json) {
        console.print_json({{"files", files}});
    } else {
        console.print_table(table);
    }
}

void run_import(const ImportFlags& flags, Console& console) {
    const std::optional<fs::path> folder = flags.project ? project_at(*flags.project) : std::nullopt;
    std::optional<Project> project = folder ? std::optional(Project::open(*folder)) : std::nullopt;
    const Corpus none;
    ImportPlan plan = plan_import(flags.paths, project ? project->corpus() : none, console.monitor(), flags.hints);
    if (flags.layer) {
        plan_as_layer(plan, to_layer(*flags.layer));
    }
    print_plan(plan, flags.as_json, console);
    if (!flags.project || flags.is_dry_run) {
        console.note("Nothing was stored.");
        return;
    }
    if (std::ranges::all_of(plan.files, [](const PlannedFile& file) { return file.role == FileRole::ignored; })) {
        throw Error(phrase("None of the files can be used, so nothing was stored."));
    }
    if (project) {
        store_in_project(*project, import_as_changes(plan, project->corpus(), console.monitor()), console);
    } else {
        import_as_project(plan, *flags.project, console.monitor());
    }
}

struct ColumnsFlags {
    std::vector<fs::path> files;
    ReadHints hints;
    bool as_json = false;
};

void run_columns(const ColumnsFlags& flags, Console& console) {
    const TablePreview preview = preview_table(flags.files.front(), flags.hints);
    const Columns& columns = *preview.hints.columns;
    if (flags.as_json) {
        console.print_json(
            {{"columns", to_text(columns)}, {"headings", preview.headings}, {"entries", preview.entries.size()}});
    } else {
        const SheetRow header{.cells = preview.headings};
        const SheetRow first = preview.rows.empty() ? SheetRow() : preview.rows.front();
        Table table{.align = Table::Align::left, .rows = {{"Column", "Heading", "Read as", "First cell"}}};
        for (std::size_t index = 0; index < columns.size(); ++index) {
            table.rows.push_back({std::to_string(index + 1), excerpt(header.cell(index)),
                                  to_text(Columns{columns[index]}), excerpt(first.cell(index))});
        }
        console.print_table(table);
        console.print_line(fmt::format("{} entries with --columns={}", preview.entries.size(), to_text(columns)));
    }
    std::ranges::for_each(preview.warnings, [&console](const Message& warning) { console.warn(warning); });
    if (preview.problem) {
        throw Error(*preview.problem);
    }
}

} // namespace

void add_import_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ImportFlags>();
    CLI::App& command =
        *program.add_subcommand("import", "Set up or extend a project from corpora, references and outputs");
    add_paths(command, "PATH", flags->paths, "Files, folders or ZIP archives")->required();
    add_text(command, "--into", flags->project, "A project, or a new folder; without it, only show what each file is")
        ->type_name("PROJECT");
    add_choice<Subset>(command, "--as-subset", flags->hints.subset,
                       "Put the entries in this subset, whatever the names say");
    add_text(command, "--as-layer", flags->layer, "Put the texts in this layer, beside the original ones")
        ->type_name("NAME");
    add_hint_flags(command, flags->hints);
    command.add_flag_callback("--dry-run", [flags] { flags->is_dry_run = true; }, "Store nothing");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_import(*flags, console); });
}

void add_columns_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ColumnsFlags>();
    CLI::App& command = *program.add_subcommand("columns", "Show how a table's columns would be read");
    add_paths(command, "TABLE", flags->files, "A CSV, TSV or XLSX file")
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    add_hint_flags(command, flags->hints);
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_columns(*flags, console); });
}

} // namespace verbena
