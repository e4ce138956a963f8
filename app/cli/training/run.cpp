#include "actions/inspecting/run_settings.h"
#include "actions/inspecting/run_story.h"
#include "actions/modelling/run_recipe.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "recipes/write_recipe.h"
#include "text/unicode.h"

namespace verbena {
namespace {

struct RunCommandFlags {
    std::vector<fs::path> folders;
    bool as_json = false;
};

using FollowedRuns = std::span<const RunFollower>;

std::vector<RunFollower> follow_runs(const RunCommandFlags& flags) {
    std::vector<RunFollower> runs;
    for (const fs::path& folder : flags.folders) {
        RunFollower& follower = runs.emplace_back(RunFolder(folder));
        training_of(follower.run());
        follower.update();
    }
    return runs;
}

void show_run(FollowedRuns runs, bool as_json, Console& console) {
    const RunFollower& run = runs.front();
    Table table{.align = Table::Align::left, .rows = {{"State", title_of(run.status().state).text()}}};
    JsonResult json{{"state", name_of(run.status().state)}};
    for (const RunSetting& setting : details_of(run)) {
        table.rows.push_back({setting.title.text(), setting.values.front()});
        json[setting.key] = setting.values.front();
    }
    table.rows.push_back({"Command", command_of(run.run())});
    json["command"] = table.rows.back().back();
    as_json ? console.print_json(json) : console.print_table(table);
}

void show_differences(FollowedRuns runs, bool as_json, Console& console) {
    std::vector<std::string> names;
    for (const RunFollower& run : runs) {
        names.push_back(run.run().name());
    }
    JsonResult json{{"runs", names}, {"differences", JsonResult::object()}};
    names.insert(names.begin(), "Setting");
    Table table{.align = Table::Align::left, .rows = {names}};
    for (RunSetting& setting : differences_among(runs)) {
        json["differences"][setting.key] = setting.values;
        setting.values.insert(setting.values.begin(), setting.key);
        table.rows.push_back(std::move(setting.values));
    }
    if (as_json) {
        console.print_json(json);
    } else if (table.rows.size() == 1) {
        console.print_line("The runs have the same settings and data.");
    } else {
        console.print_table(table);
    }
}

void show_run_log(FollowedRuns runs, bool /*as_json*/, Console& console) {
    for (const Message& line : log_of(runs.front().status())) {
        console.print_line(line.text());
    }
    console.print_lines(worker_output_of(runs.front().run()));
}

void show_sample_outputs(FollowedRuns runs, bool as_json, Console& console) {
    const std::vector<Checkpointed>& checkpoints = runs.front().status().checkpoints;
    const std::vector<Sample> inputs =
        sample_inputs_of(runs.front().run(), checkpoints.empty() ? 0 : checkpoints.back().sample_outputs.size());
    JsonResult samples = JsonResult::array();
    Table table{.align = Table::Align::left};
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const Sample& input = inputs[index];
        JsonResult& json = samples.emplace_back(JsonResult{{"source", input.source}, {"reference", input.target}});
        table.rows.push_back({"Input", replace_all(input.source, "\n", " ↵ ")});
        table.rows.push_back({"  Reference", input.target});
        for (const Checkpointed& checkpoint : checkpoints) {
            if (index < checkpoint.sample_outputs.size()) {
                json["outputs"].push_back({{"step", checkpoint.step}, {"text", checkpoint.sample_outputs[index]}});
                table.rows.push_back({fmt::format("  Step {}", checkpoint.step), checkpoint.sample_outputs[index]});
            }
        }
    }
    if (inputs.empty()) {
        console.note("There are no sample outputs; a run writes them for its dev set at each checkpoint.");
    }
    as_json ? console.print_json({{"samples", samples}}) : console.print_table(table);
}

void show_recipe_like(FollowedRuns runs, bool /*as_json*/, Console& console) {
    console.print_lines(to_recipe_text(recipe_like(runs.front().run())));
}

} // namespace

void add_run_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<RunCommandFlags>();
    CLI::App& command = *program.add_subcommand("run", "Look into training runs, and compare their settings");
    command.require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, auto show) -> CLI::App& {
        CLI::App& part = *command.add_subcommand(name, help);
        add_paths(part, "RUN", flags->folders, "A run's folder")->required()->expected(1);
        return *part.callback([flags, show, &console] { show(follow_runs(*flags), flags->as_json, console); });
    };
    add_json_flag(add("show", "Its data's hash, model revision, seed, version, settings and command", show_run),
                  flags->as_json);
    CLI::App& diff = add("diff", "The settings in which two or more runs differ", show_differences);
    diff.get_option("RUN")->expected(-2);
    add_json_flag(diff, flags->as_json);
    add_json_flag(add("samples", "What each checkpoint wrote for a few dev inputs", show_sample_outputs),
                  flags->as_json);
    add("log", "What it has done, and what its worker printed", show_run_log);
    add("recipe", "A recipe that trains the same again, for a new run", show_recipe_like);
    command.footer(R"("train --resume" continues a run, and "model remove" deletes one.)");
}

} // namespace verbena
