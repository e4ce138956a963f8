#include "actions/corpora/export_corpus.h"
#include "actions/corpora/outputs.h"
#include "actions/translating/line_pairs.h"
#include "actions/translating/store_layers.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "cli/terminal_text.h"
#include "editing/system_edits.h"
#include "text/lines.h"

namespace verbena {
namespace {

struct TranslateFlags {
    CorpusSource corpus;
    std::optional<std::string> model;
    std::optional<std::string> language;
    std::optional<std::string> out;
    std::optional<std::string> layer;
    std::optional<std::string> system;
    /// Without its model and language.
    Translator translator;
    Overwrite overwrite = Overwrite::refuse;
    bool as_json = false;
};

struct TranslateOutcome {
    TranslationCounts counts;
    std::size_t already_translated = 0;
    /// The one that the translations went to, if any.
    std::string layer;
    std::string system;
};

TranslateOutcome translate_lines(const TranslateFlags& flags, const Translator& translator, const Monitor& monitor) {
    if (!flags.out || flags.layer) {
        throw UsageError(phrase("A file of lines is translated into another; name it with --out, and no layer."));
    }
    check_writable(*flags.out, flags.overwrite);
    const Translation translation =
        translate_texts({.translator = translator, .texts = read_line_file(flags.corpus.paths.front()).lines}, monitor);
    write_lines(*flags.out, translation.texts);
    return {.counts = translation.counts};
}

TranslateOutcome translate_outputs(const TranslateFlags& flags, const Translator& translator, Console& console) {
    Project project = open_project_to_change(flags.corpus);
    if (flags.out) {
        check_writable(*flags.out, flags.overwrite);
    }
    const TranslatedSystem translated = translate_system(
        system_named(project, *flags.system, std::string(source_language)), translator, console.monitor());
    if (flags.out) {
        export_outputs(translated.system, project.corpus(), *flags.out, flags.overwrite);
        return {.counts = translated.counts};
    }
    project.refresh();
    ChangeSet change_set = store_translations(project, translated);
    TranslateOutcome outcome{.counts = translated.counts, .system = systems_put_by(change_set).front()};
    store_in_project(project, std::move(change_set), console);
    return outcome;
}

TranslateOutcome translate_entries(const TranslateFlags& flags, const Translator& translator, Console& console) {
    const Monitor monitor = console.monitor();
    std::optional<Project> project;
    if (flags.out) {
        check_corpus_destination(*flags.out, flags.overwrite);
    } else {
        project = open_project_to_change(flags.corpus);
    }
    const TranslatedCorpus translated =
        translate_corpus(load_entries(flags.corpus, monitor), translator, flags.layer.value_or(""), monitor);
    if (project) {
        project->refresh();
        store_in_project(*project, store_translations(*project, translated), console);
    } else {
        export_corpus(translated.entries, *flags.out, {.overwrite = flags.overwrite}, monitor);
    }
    return {
        .counts = translated.counts, .already_translated = translated.already_translated, .layer = translated.layer};
}

void print_translate_outcome(const TranslateOutcome& outcome, const TranslateFlags& flags, Console& console) {
    const TranslationCounts& counts = outcome.counts;
    JsonResult json;
    Table table{.align = Table::Align::left};
    const auto add_count = [&](const char* key, const char* title, std::size_t count) {
        json[key] = count;
        if (count > 0 || table.rows.empty()) {
            table.rows.push_back({title, std::to_string(count)});
        }
    };
    add_count("texts", "Texts", counts.texts);
    add_count("sentences", "Sentences", counts.sentences);
    add_count("distinct_sentences", "Distinct sentences", counts.distinct_sentences);
    add_count("already_translated", "Kept, as already translated", outcome.already_translated);
    add_count("blank", "Blank, and left so", counts.blank_texts);
    add_count("cut_off", "Cut off at the length limit", counts.cut_off);
    add_count("incomplete", "With a sentence left empty", counts.incomplete);
    json["seconds"] = counts.seconds;
    table.rows.push_back({"Time", spell_duration(counts.seconds)});
    const auto add_name = [&](const char* key, const char* title, const std::string& name) {
        if (!name.empty()) {
            json[key] = name;
            table.rows.push_back({title, name});
        }
    };
    add_name("layer", "Layer", outcome.layer);
    add_name("system", "System", outcome.system);
    add_name("file", "File", flags.out.value_or(""));
    if (flags.as_json) {
        console.print_json(json);
    } else {
        console.print_table(table);
    }
}

void run_translate(const TranslateFlags& flags, Console& console) {
    console.stop_on_signals();
    Translator translator = flags.translator;
    translator.model = *flags.model;
    translator.language = *flags.language;
    if (flags.system) {
        print_translate_outcome(translate_outputs(flags, translator, console), flags, console);
    } else if (flags.corpus.paths.size() == 1 && !flags.corpus.hints.columns &&
               holds_lines(flags.corpus.paths.front())) {
        print_translate_outcome(translate_lines(flags, translator, console.monitor()), flags, console);
    } else {
        print_translate_outcome(translate_entries(flags, translator, console), flags, console);
    }
}

} // namespace

void add_translate_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<TranslateFlags>();
    CLI::App& command = *program.add_subcommand("translate", "Translate English texts, sentence by sentence");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders, a project, or an output with one text a line")
        ->required();
    add_text(command, "--model", flags->model, "NLLB, M2M-100, or a T5 that was trained to translate")
        ->type_name("MODEL")
        ->required();
    add_language_flag(command, flags->language)->description("The language to translate into")->required();
    add_text(command, "--out", flags->out, "The file to write; without it, a project is changed")->type_name("FILE");
    add_force_flag(command, flags->overwrite);
    add_text(command, "--layer", flags->layer, "The layer for the translations; by default the model's name")
        ->type_name("NAME");
    add_text(command, "--system", flags->system, "Translate this system of the project instead of its texts")
        ->type_name("NAME")
        ->excludes("--layer")
        ->excludes("--subset");
    add_number(command, "--beams", flags->translator.beams, "How many translations the search keeps in play");
    add_number(command, "--max-new-tokens", flags->translator.max_new_tokens,
               "The longest sentence in tokens; by default it follows the input");
    add_hardware_flags(command, flags->translator.hardware);
    add_ranks_flag(command, flags->translator.hardware);
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_translate(*flags, console); });
}

} // namespace verbena
