#include "actions/checking/teachers.h"
#include "actions/modelling/run_recipe.h"
#include "actions/modelling/sources.h"
#include "actions/recipes/generate_recipe.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/generation_flags.h"
#include "cli/terminal_text.h"
#include "text/lines.h"

namespace verbena {
namespace {

struct GenerateFlags {
    CorpusSource corpus;
    std::optional<std::string> model;
    GenerationFlags generation;
    std::vector<fs::path> learn_from;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    std::optional<SplitStrategy> strategy;
    std::optional<std::size_t> max_triples;
    Hardware hardware;
    bool as_json = false;
};

SplitSettings split_to_use(const GenerateFlags& flags, const decltype(GenerateRequest::inputs)& inputs) {
    const bool may_remember = !flags.strategy && std::holds_alternative<Corpus>(inputs);
    const SplitSettings remembered = may_remember ? recipe_behind(*flags.model).split : SplitSettings();
    return {.strategy = flags.strategy.value_or(remembered.strategy),
            .max_triples = flags.max_triples ? flags.max_triples : remembered.max_triples};
}

CheckerSource facts_to_guide(const GenerateFlags& flags, const GenerateRequest& request, const Monitor& monitor) {
    const auto* entries = std::get_if<Corpus>(&request.inputs);
    if (request.split.strategy != SplitStrategy::automatic || entries == nullptr) {
        if (!flags.learn_from.empty()) {
            throw UsageError(phrase("Only --split auto checks facts; add it, or leave out --learn-from."));
        }
        return {};
    }
    CheckerSource source = load_with_teachers(flags.corpus, monitor).facts;
    learn_also_from(source, flags.learn_from, *entries, monitor);
    return source;
}

void run_generate(const GenerateFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    GenerateRequest request = flags.generation.request(flags.corpus, flags.hardware);
    request.model = *flags.model;
    request.inputs = load_generation_inputs(flags.corpus, monitor);
    request.split = split_to_use(flags, request.inputs);
    check_writable(*flags.out, flags.overwrite);
    request.facts = facts_to_guide(flags, request, monitor);
    const Generation generation = generate_as_trained(request, monitor);

    std::vector<std::string> texts;
    texts.reserve(generation.outputs.size());
    for (const Output& output : generation.outputs) {
        texts.push_back(output.text);
    }
    write_lines(*flags.out, texts);

    if (flags.as_json) {
        console.print_json({{"entries", texts.size()}, {"seconds", generation.seconds}, {"system", generation.origin}});
    } else {
        console.print_table({.align = Table::Align::left,
                             .rows = {{"Entries", std::to_string(texts.size())},
                                      {"Time", spell_duration(generation.seconds)},
                                      {"System", generation.origin},
                                      {"Texts", *flags.out}}});
    }
}

} // namespace

void add_generate_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<GenerateFlags>();
    CLI::App& command = *program.add_subcommand("generate", "Write a text for each entry, one a line");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders, a project, or .jsonl files of sources")
        ->required();
    add_text(command, "--model", flags->model, "A run or model folder, a hub name, or \"rules\" for the baseline")
        ->type_name("MODEL")
        ->required();
    add_text(command, "--out", flags->out, "The file for the texts")->type_name("FILE")->required();
    add_force_flag(command, flags->overwrite);
    add_generation_flags(command, flags->generation);
    add_split_flags(command, flags->strategy, flags->max_triples);
    add_learn_from_flag(command, flags->learn_from);
    add_hardware_flags(command, flags->hardware);
    add_ranks_flag(command, flags->hardware);
    add_json_flag(command, flags->as_json);
    command.footer("A run remembers its language, prompt, dictionary, split and decoding settings.");
    command.callback([flags, &console] { run_generate(*flags, console); });
}

} // namespace verbena
