// `project`, and its subcommands for a project as a whole.

#include "actions/corpora/projects.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_edits.h"
#include "editing/prompt_edits.h"
#include "text/lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::size_t count_stale_texts(const Corpus& corpus) {
    std::size_t count = 0;
    for (const Entry& entry : corpus) {
        count += static_cast<std::size_t>(std::ranges::count_if(entry.texts, &Text::is_stale));
    }
    return count;
}

void print_project_info(const ProjectCommand& command, const Project& project) {
    const std::size_t stale = count_stale_texts(project.corpus());
    JsonResult json = {{"folder", project.folder().string()},
                       {"entries", project.corpus().size()},
                       {"stale_texts", stale},
                       {"systems", JsonResult::array()},
                       {"prompts", JsonResult::array()}};
    Rows rows{{"Folder", project.folder()},
              {"Entries", std::to_string(project.corpus().size())},
              {"Stale texts", std::to_string(stale)}};
    for (const std::shared_ptr<const System>& system : project.systems()) {
        json["systems"].push_back({{"name", system->name},
                                   {"language", system->language},
                                   {"outputs", system->outputs.size()},
                                   {"origin", system->origin}});
        rows.push_back(
            {"System", fmt::format("{} ({}), {} outputs", system->name, system->language, system->outputs.size())});
    }
    for (const auto& [name, text] : project.prompts()) {
        json["prompts"].push_back(name);
        rows.push_back({"Prompt", name});
    }
    const auto add_step = [&](const char* key, const char* label, const std::optional<Message>& title) {
        json[key] = title ? JsonResult(title->text()) : JsonResult();
        if (title) {
            rows.push_back({label, title->text()});
        }
    };
    add_step("undo", "Undo", project.undo_title());
    add_step("redo", "Redo", project.redo_title());
    command.print(json, std::move(rows));
}

void add_create_command(CLI::App& parent, Console& console) {
    const auto source = std::make_shared<CorpusSource>();
    const auto create = [source](const ProjectCommand& command) {
        command.console().stop_on_signals();
        const Monitor monitor = command.console().monitor();
        Project::check_vacant(command.folder());
        Corpus corpus = source->paths.empty() ? Corpus() : load_entries(*source, monitor);
        print_project_info(command, Project::create(command.folder(), std::move(corpus), {}, monitor));
    };
    add_corpus_flags(ProjectCommand::add(parent, console, "create", "Make a project in a new or empty folder", create),
                     "CORPUS", *source, "The files, folders or projects to start from");
}

void add_add_files_command(CLI::App& parent, Console& console) {
    const auto source = std::make_shared<CorpusSource>();
    const auto add = [source](const ProjectCommand& command) {
        Corpus added = load_entries(*source, command.console().monitor());
        Project project = command.open();
        command.apply(project, add_entries(project.corpus(), std::move(added)));
    };
    add_corpus_flags(ProjectCommand::add(parent, console, "add-files", "Merge a corpus into the project", add),
                     "CORPUS", *source, "Files, folders or projects")
        ->required();
}

void add_move_command(CLI::App& parent, Console& console) {
    const auto destination = std::make_shared<std::optional<std::string>>();
    const auto move = [destination](const ProjectCommand& command) {
        move_project(command.folder(), **destination);
        print_project_info(command, Project::open(**destination));
    };
    add_text(ProjectCommand::add(parent, console, "move", "Move the project, with its history and runs", move),
             "FOLDER", *destination, "A new or empty folder")
        ->required();
}

struct StoredPromptFlags {
    std::optional<std::string> name;
    std::optional<std::string> file;
    bool remove = false;
};

void run_stored_prompt(const ProjectCommand& command, const StoredPromptFlags& flags) {
    Project project = command.open();
    const std::string name = clean_text(*flags.name);
    if (flags.file) {
        if (built_in_prompt(name)) {
            throw Error(phrase("%1 is a built-in prompt; choose another name."), name);
        }
        const PromptTemplate prompt(read_text(*flags.file), *flags.file);
        command.apply(project, put_prompt(name, prompt.text()));
        return;
    }
    const auto stored = project.prompts().find(name);
    if (stored == project.prompts().end()) {
        throw Error(phrase("The project has no prompt named %1; store one with --from."), name);
    }
    if (flags.remove) {
        command.apply(project, remove_prompt(name));
        return;
    }
    command.print({{"name", name}, {"template", stored->second}}, rows_of_lines(stored->second));
}

void add_stored_prompt_command(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<StoredPromptFlags>();
    CLI::App& command = ProjectCommand::add(parent, console, "prompt", "Print, store or remove a prompt's template",
                                            [flags](const ProjectCommand& own) { run_stored_prompt(own, *flags); });
    add_text(command, "NAME", flags->name, "The prompt's name")->required();
    CLI::Option* from = add_text(command, "--from", flags->file, "Store this template")->type_name("FILE");
    command.add_flag_callback("--remove", [flags] { flags->remove = true; }, "Remove the prompt")->excludes(from);
}

} // namespace

void add_project_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("project", "Make, edit, back up and check a project");
    parent.require_subcommand(1);
    add_create_command(parent, console);
    add_add_files_command(parent, console);
    ProjectCommand::add(parent, console, "info", "Say what the project holds",
                        [](const ProjectCommand& command) { print_project_info(command, command.open()); });
    add_move_command(parent, console);
    add_project_entry_commands(parent, console);
    add_project_output_commands(parent, console);
    add_stored_prompt_command(parent, console);
    add_project_note_commands(parent, console);
    add_project_verdict_commands(parent, console);
    add_project_history_commands(parent, console);
}

} // namespace verbena
