// The command `correct`, and its subcommand `start`.

#include "actions/correcting/start_correcting.h"
#include "cli/correcting/correct_command.h"
#include "cli/flags.h"
#include "text/language.h"

namespace verbena {
namespace {

struct CorrectStartFlags {
    std::optional<std::string> outputs;
    std::optional<std::string> english;
    ScopeFlags scope;
};

void run_correct_start(const ProjectCommand& command, const CorrectStartFlags& flags) {
    Project project = command.open();
    StartedCorrection started = start_correcting(project,
                                                 {.outputs = *flags.outputs,
                                                  .english = flags.english,
                                                  .language = flags.scope.language,
                                                  .layer = flags.scope.layer.value_or("")},
                                                 command.console().monitor());
    project.apply(std::move(started.change_set));
    const auto& [language, layer] = started.scope;
    command.print({{"texts", started.texts}, {"language", language}, {"layer", layer}},
                  {{"Texts", std::to_string(started.texts)}, {"Language", language_name(language)}, {"Layer", layer}});
    finish_backup(project, command.console());
}

} // namespace

CLI::App& add_scope_flags(CLI::App& command, ScopeFlags& flags) {
    add_language_flag(command, flags.language);
    add_text(command, "--layer", flags.layer, "The layer of the texts")->type_name("NAME");
    return command;
}

void add_correct_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("correct", "Correct a project's machine translations, the worst first");
    parent.require_subcommand(1);

    const auto flags = std::make_shared<CorrectStartFlags>();
    CLI::App& start =
        ProjectCommand::add(parent, console, "start", "Make a system's outputs a layer to correct",
                            [flags](const ProjectCommand& command) { run_correct_start(command, *flags); });
    add_text(start, "OUTPUT", flags->outputs, "A system's name, or a file of one text a line")->required();
    add_text(start, "--source", flags->english, "The English system or file that it was translated from");
    add_scope_flags(start, flags->scope);

    add_correct_reading_commands(parent, console);
    add_correct_editing_commands(parent, console);
    add_correct_fix_commands(parent, console);
    add_correct_glossary_command(parent, console);
}

} // namespace verbena
