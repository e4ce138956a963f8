// `model`, and its subcommands for the models on this machine.

#include "actions/library/export_model.h"
#include "actions/library/model_facts.h"
#include "actions/library/remove_model.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "project/project.h"

namespace verbena {
namespace {

struct ModelFlags {
    std::optional<std::string> model;
    std::optional<std::string> project;
    std::optional<std::string> out;
    bool suggested = false;
    bool merge = false;
    bool force = false;
    bool as_json = false;
};

JsonResult model_as_json(const LibraryModel& model) {
    const auto or_null = [](const std::string& text) { return text.empty() ? JsonResult() : JsonResult(text); };
    return {{"name", model.name},
            {"place", name_of(model.place)},
            {"folder", or_null(model.folder)},
            {"bytes", model.bytes},
            {"family", or_null(model.family)},
            {"weights", model.weights ? JsonResult(*model.weights) : JsonResult()},
            {"base", or_null(model.base.value_or(""))},
            {"languages", model.card.languages},
            {"licence", or_null(model.card.licence)},
            {"non_commercial", model.card.is_non_commercial()},
            {"description", or_null(model.description.text())},
            {"problem", or_null(model.problem.text())}};
}

void print_model(const LibraryModel& model, const ModelFlags& flags, Console& console) {
    if (flags.as_json) {
        console.print_json(model_as_json(model));
        return;
    }
    Table table{.align = Table::Align::left,
                .rows = {{"Model", model.name},
                         {"Folder", model.folder},
                         {"Size", spell_bytes(model.bytes).text()},
                         {"Family", spell_family(model).text()},
                         {"Weights", spell_weights(model).text()},
                         {"Base", model.base.value_or("")},
                         {"Languages", spell_languages(model.card, model.card.languages.size()).text()},
                         {"Licence", spell_licence(model.card).text()},
                         {"About", model.description.text()},
                         {"Problem", model.problem.text()}}};
    std::erase_if(table.rows, [](const std::vector<std::string>& row) { return row.back().empty(); });
    console.print_table(table);
}

std::vector<std::string> model_row(const LibraryModel& model) {
    if (model.place == ModelPlace::hub) {
        return {model.name, model.description.text()};
    }
    return {model.name,
            spell_bytes(model.bytes).text(),
            spell_family(model).text(),
            spell_weights(model).text(),
            spell_languages(model.card, 2).text(),
            spell_licence(model.card).text(),
            model.problem.empty() ? "yes" : "no"};
}

void run_model_list(const ModelFlags& flags, Console& console) {
    const auto runs = flags.project ? std::optional(Project::open(*flags.project).runs_folder()) : std::nullopt;
    const std::vector<LibraryModel> models = flags.suggested ? list_models_to_download() : list_models(runs);
    JsonResult json = JsonResult::array();
    Table table{.align = Table::Align::left};
    if (!flags.suggested) {
        table.rows.push_back({"Model", "Size", "Family", "Weights", "Languages", "Licence", "Ready"});
    }
    for (const LibraryModel& model : models) {
        json.push_back(model_as_json(model));
        table.rows.push_back(model_row(model));
    }
    if (flags.as_json) {
        console.print_json({{"models", json}});
    } else if (models.empty() && !flags.suggested) {
        console.note("No model has been downloaded; see verbena-cli model list --suggested.");
    } else {
        console.print_table(table);
    }
}

void run_model_show(const ModelFlags& flags, Console& console) {
    print_model(describe_model(*flags.model), flags, console);
}

void run_model_download(const ModelFlags& flags, Console& console) {
    console.stop_on_signals();
    print_model(download_model(*flags.model, console.monitor()), flags, console);
}

void run_model_remove(const ModelFlags& flags, Console& console) {
    const LibraryModel model = describe_model(*flags.model);
    if (!flags.force) {
        throw Error(phrase("Add --force if you are sure. %1"), describe_removal(model));
    }
    remove_model(model);
    if (flags.as_json) {
        console.print_json({{"removed", model.name}, {"bytes", model.bytes}});
    } else {
        console.print_line(fmt::format("Removed {}, which took {}.", model.name, spell_bytes(model.bytes).text()));
    }
}

void run_model_export(const ModelFlags& flags, Console& console) {
    console.stop_on_signals();
    export_model({.model = *flags.model, .folder = *flags.out, .merge = flags.merge}, console.monitor());
    print_model(describe_model(*flags.out), flags, console);
}

} // namespace

void add_model_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("model", "List, download, remove and export models");
    parent.require_subcommand(1);
    const auto flags = std::make_shared<ModelFlags>();
    const auto add = [&](const char* name, const char* help, void (*run)(const ModelFlags&, Console&)) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        add_json_flag(command, flags->as_json);
        return *command.callback([flags, run, &console] { run(*flags, console); });
    };
    const auto taking_model = [&](CLI::App& command, const char* help) -> CLI::App& {
        add_text(command, "MODEL", flags->model, help)->required();
        return command;
    };
    constexpr const char* any_model = "A hub name, or a model's, an adapter's or a run's folder";

    CLI::App& list = add("list", "List the downloaded models", run_model_list);
    CLI::Option* project = add_text(list, "--project", flags->project, "Also list the runs of this project");
    list.add_flag("--suggested", flags->suggested, "List suggested models that are not downloaded")->excludes(project);

    taking_model(add("show", "Say what a model is, and who may use it", run_model_show), any_model);
    taking_model(add("download", "Download a model's newest revision", run_model_download), "A hub name");
    taking_model(add("remove", "Remove a downloaded model, or a run that has ended", run_model_remove),
                 "A hub name, or a run's folder")
        .add_flag("--force", flags->force, "Remove it; without this, only say what would go");

    CLI::App& export_command =
        taking_model(add("export", "Write a folder that Transformers or PEFT loads", run_model_export), any_model);
    add_text(export_command, "--out", flags->out, "A new or empty folder")->type_name("FOLDER")->required();
    export_command.add_flag("--merge", flags->merge, "Add an adapter into its base, which gives a whole model");
}

} // namespace verbena
