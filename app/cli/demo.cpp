#include "actions/demo.h"

#include "actions/modelling/command_lines.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/score_report.h"
#include "cli/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

struct DemoFlags {
    std::optional<std::string> language;
    std::optional<std::string> out;
    std::optional<std::int64_t> steps;
    bool as_json = false;
};

/// An entry on which splitting has an effect, if there is one.
std::size_t pick_example(const Corpus& entries) {
    const auto has_two_subjects = [](const Entry& entry) {
        return plan_split(entry.triples, {.strategy = SplitStrategy::subject}).parts.size() > 1;
    };
    const auto found = std::ranges::find_if(entries, has_two_subjects);
    return found != entries.end() ? static_cast<std::size_t>(found - entries.begin()) : 0;
}

Table example_table(const DemoResult& result) {
    const std::size_t example = pick_example(result.entries);
    Table table{.align = Table::Align::left};
    for (const Triple& triple : result.entries.at(example).triples) {
        table.rows.push_back({table.rows.empty() ? "A test entry" : "",
                              fmt::format("{} | {} | {}", triple.subject, triple.predicate, triple.object)});
    }
    for (const NamedOutputs& system : result.outputs) {
        table.rows.push_back({system.name, system.texts.at(example)});
    }
    return table;
}

void run_demo_command(const DemoFlags& flags, Console& console) {
    console.stop_on_signals();
    DemoRequest request{.out = flags.out, .steps = flags.steps};
    request.language = flags.language.value_or(request.language);
    const DemoResult result = run_demo(request, console.monitor());
    if (flags.as_json) {
        JsonResult json = scores_as_json(result.scores);
        json["steps"] = result.training.steps;
        json["seconds"] = result.training.seconds;
        console.print_json(json);
        return;
    }
    console.print_line(fmt::format("Trained a tiny T5 on the model-written sample for {} steps, in {}.",
                                   result.training.steps, spell_duration(result.training.seconds)));
    console.print_line("");
    console.print_table(example_table(result));
    console.print_line("");
    print_scores(result.scores, console);
    if (flags.out) {
        console.print_line("");
        console.print_line("To see it all in the window: verbena " + shell_quoted(*flags.out));
    }
}

} // namespace

void add_demo_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<DemoFlags>();
    CLI::App& command = *program.add_subcommand("demo", "Train, generate and score on the built-in sample");
    add_language_flag(command, flags->language);
    add_text(command, "--out", flags->out, "A new folder in which to keep the project, the run and the texts")
        ->type_name("FOLDER");
    add_number(command, "--max-steps", flags->steps, "Train for this many steps");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_demo_command(*flags, console); });
}

} // namespace verbena
