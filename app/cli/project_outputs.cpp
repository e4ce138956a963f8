// The subcommands of `project` for systems' outputs.

#include "actions/comparing/submission.h"
#include "actions/corpora/line_files.h"
#include "actions/corpora/outputs.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/system_edits.h"

namespace verbena {
namespace {

struct OutputsFlags {
    std::vector<fs::path> files;
    std::optional<std::string> system;
    std::optional<std::string> language;
    std::optional<std::string> new_name;
    std::optional<std::string> out;
    bool is_submission = false;
    Overwrite overwrite = Overwrite::refuse;
};

using OutputsAction = std::function<void(const ProjectCommand&, Project&, const OutputsFlags&)>;

void run_import_outputs(const ProjectCommand& command, Project& project, const OutputsFlags& flags) {
    std::vector<System> systems;
    for (const fs::path& file : list_output_files(flags.files)) {
        systems.push_back(import_outputs(file, project.corpus(), *flags.language));
    }
    command.apply(project, add_systems(project, Message(phrase("Import outputs")), std::move(systems)));
}

void run_export_outputs(const ProjectCommand& command, const Project& project, const OutputsFlags& flags) {
    const System& system = system_named(project, *flags.system, flags.language);
    if (flags.is_submission) {
        export_submission(system, project.corpus(), *flags.out, flags.overwrite, command.console().monitor());
    } else {
        export_outputs(system, project.corpus(), *flags.out, flags.overwrite);
    }
    command.print({{"system", system.name}, {"language", system.language}, {"file", *flags.out}},
                  {{"System", system.name}, {"Texts", *flags.out}});
}

void run_rename_outputs(const ProjectCommand& command, Project& project, const OutputsFlags& flags) {
    command.apply(project,
                  rename_system(project, system_named(project, *flags.system, flags.language), *flags.new_name));
}

void run_remove_outputs(const ProjectCommand& command, Project& project, const OutputsFlags& flags) {
    command.apply(project, remove_system(system_named(project, *flags.system, flags.language)));
}

} // namespace

void add_project_output_commands(CLI::App& parent, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<OutputsFlags>();
    const auto add = [&](const char* name, const char* help, const OutputsAction& run) -> CLI::App& {
        return ProjectCommand::add(parent, console, name, help, [flags, run](const ProjectCommand& command) {
            Project project = command.open();
            run(command, project, *flags);
        });
    };
    const auto naming_a_system = [&flags](CLI::App& command) -> CLI::App& {
        add_text(command, "SYSTEM", flags->system, "The system's name")->required();
        add_language_flag(command, flags->language);
        return command;
    };

    CLI::App& importing = add("import-outputs", "Add files of one text a line, as systems", run_import_outputs);
    add_paths(importing, "OUTPUT", flags->files, "The files, or folders of them")->required();
    add_language_flag(importing, flags->language)->required();

    CLI::App& exporting = naming_a_system(add("export-outputs", "Write a system's texts", run_export_outputs));
    add_text(exporting, "--out", flags->out, "The file for the texts")->type_name("FILE")->required();
    exporting.add_flag_callback(
        "--submission", [flags] { flags->is_submission = true; },
        "Write exactly the test set, as the challenge takes it");
    add_force_flag(exporting, flags->overwrite);

    CLI::App& renaming = naming_a_system(add("rename-outputs", "Rename a system", run_rename_outputs));
    add_text(renaming, "--to", flags->new_name, "The new name")->required();

    naming_a_system(add("remove-outputs", "Remove a system", run_remove_outputs));
}

} // namespace verbena
