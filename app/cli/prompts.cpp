#include "actions/prompting/prompts.h"

#include "actions/modelling/models.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/token_report.h"
#include "editing/stale_texts.h"
#include "recipes/ranges.h"

namespace verbena {
namespace {

struct PromptsFlags {
    CorpusSource corpus;
    std::optional<std::string> language;
    std::optional<std::string> prompt;
    std::vector<fs::path> dictionaries;
    SplitSettings split;
    LayerChoice layers;
    bool with_targets = false;
    /// Set with `--stats`.
    std::optional<std::string> model;
    bool as_json = false;
};

void print_prompts_of(const Entry& entry, std::size_t number, const PromptTemplate& prompt, const PromptsFlags& flags,
                      Console& console) {
    const std::vector<std::string> sources = prompt.render(entry, *flags.language, flags.split);
    for (std::size_t part = 0; part < sources.size(); ++part) {
        JsonResult line = {{"entry", number}, {"part", part + 1}, {"source", sources[part]}};
        if (!flags.with_targets) {
            console.print_json(line);
            continue;
        }
        if (part == 1) {
            console.warn(
                Message(phrase("Each part is paired with references for its whole entry; do not train on that.")));
        }
        for (const std::string& reference : fresh_references_of(entry, *flags.language)) {
            line["target"] = reference;
            console.print_json(line);
        }
    }
}

void print_prompt_statistics(const Corpus& corpus, const PromptTemplate& prompt, const PromptsFlags& flags,
                             Console& console) {
    const FoundModel model = find_model(*flags.model, ModelFiles::tokenizer_and_config, console.monitor());
    const TokenSurveyRequest request{.prompt = prompt,
                                     .language = *flags.language,
                                     .split = flags.split,
                                     .tokenizer = load_tokenizer(model.tokenizer_folder)};
    const TokenSurvey survey = survey_tokens(corpus, request, console.monitor());
    if (flags.as_json) {
        console.print_json(token_survey_as_json(survey));
    } else {
        print_token_survey(survey, console);
    }
}

void run_prompts(const PromptsFlags& flags, Console& console) {
    check_settings(flags.split);
    if (flags.split.strategy == SplitStrategy::automatic) {
        throw UsageError(phrase("Under --split auto the parts depend on what a model writes; choose another split."));
    }
    const NamedPrompt prompt =
        with_dictionary(find_prompt_for(flags.corpus, flags.prompt.value_or(std::string(default_prompt_name))),
                        *flags.language, dictionaries_for(flags.corpus, flags.dictionaries), console.monitor());
    Corpus corpus = load_entries(flags.corpus, console.monitor());
    if (const std::optional<Message> notice = untranslated_notice(corpus, prompt.prompt, *flags.language)) {
        console.warn(*notice);
    }
    if (flags.model) {
        print_prompt_statistics(corpus, prompt.prompt, flags, console);
        return;
    }
    if (flags.with_targets) {
        corpus = with_layers(std::move(corpus), *flags.language, flags.layers, console.monitor());
        check_has_texts(corpus, *flags.language, Message(phrase("The corpus")));
        if (const std::size_t stale = count_stale_references(corpus, *flags.language); stale > 0) {
            console.warn(stale_texts_notice(stale));
        }
    }
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        print_prompts_of(corpus[position], position + 1, prompt.prompt, flags, console);
    }
}

} // namespace

void add_prompts_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<PromptsFlags>();
    CLI::App& command = *program.add_subcommand("prompts", "Print what a model would read, as JSON Lines");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    add_language_flag(command, flags->language)->required();
    add_prompt_flag(command, flags->prompt);
    add_dictionary_flag(command, flags->dictionaries);
    command.add_flag_callback("--targets", [flags] { flags->with_targets = true; }, "Print a line for each reference");
    add_layer_flags(command, flags->layers, "The layers that the targets come from")->needs("--targets");
    add_split_flags(command, flags->split);
    CLI::Option* stats = command.add_flag("--stats")->description("Print token lengths and lost characters instead");
    CLI::Option* model = add_text(command, "--model", flags->model, "The model whose tokens are counted");
    stats->needs(model->type_name("MODEL")->needs(stats))->excludes("--targets");
    command.add_flag("--json", flags->as_json, "For --stats; prompts are always JSON Lines");
    command.callback([flags, &console] { run_prompts(*flags, console); });
}

} // namespace verbena
