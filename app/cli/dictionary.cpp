#include "actions/corpora/projects.h"
#include "actions/prompting/dictionaries.h"
#include "actions/prompting/dictionary_files.h"
#include "actions/prompting/prompts.h"
#include "actions/translating/fill_dictionary.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "prompts/wording.h"

namespace verbena {
namespace {

struct DictionaryFlags {
    CorpusSource corpus;
    std::optional<std::string> language;
    std::vector<fs::path> files;
    std::optional<std::string> term;
    std::string translation;
    std::optional<std::string> model;
    bool redoes_machine_terms = false;
    Hardware hardware;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    bool as_json = false;

    Dictionary dictionary(const Monitor& monitor) const {
        return find_dictionary(dictionaries_for(corpus, files), *language, monitor);
    }

    std::vector<DictionaryRow> rows(const Monitor& monitor) const {
        const std::vector<CorpusTerm> terms = terms_of(load_entries(corpus, monitor));
        return dictionary_rows(dictionary(monitor), terms);
    }
};

void print_dictionary_rows(std::span<const DictionaryRow> rows, bool as_json, Console& console) {
    JsonResult terms = JsonResult::array();
    Table table{.align = Table::Align::left, .rows = {{"Term", "Kind", "Uses", "Translation"}}};
    for (const auto& [term, translation, is_machine] : rows) {
        const bool is_used = term.uses > 0;
        terms.push_back({{"term", term.term},
                         {"kind", is_used ? JsonResult(name_of(term.kind)) : JsonResult()},
                         {"uses", term.uses},
                         {"translation", translation.empty() ? JsonResult() : JsonResult(translation)},
                         {"machine", is_machine},
                         {"example", is_used ? JsonResult(to_text(term.example)) : JsonResult()}});
        table.rows.push_back({term.term, std::string(is_used ? name_of(term.kind) : ""), std::to_string(term.uses),
                              is_machine ? translation + " (machine)" : translation});
    }
    if (as_json) {
        console.print_json({{"terms", terms}});
    } else {
        console.print_table(table);
    }
}

void run_show_dictionary(const DictionaryFlags& flags, Console& console) {
    print_dictionary_rows(flags.rows(console.monitor()), flags.as_json, console);
}

void run_missing_terms(const DictionaryFlags& flags, Console& console) {
    std::vector<DictionaryRow> rows = flags.rows(console.monitor());
    std::erase_if(rows, [](const DictionaryRow& row) { return !row.translation.empty(); });
    if (rows.empty() && !flags.as_json) {
        console.print_line("No term is missing.");
    } else {
        print_dictionary_rows(rows, flags.as_json, console);
    }
}

/// `counts` are keys for the JSON, and with a capital the table's rows.
void print_dictionary_counts(const JsonResult& counts, bool as_json, Console& console) {
    Table table;
    for (const auto& [name, count] : counts.items()) {
        table.rows.push_back({capitalised(name), count.dump()});
    }
    if (as_json) {
        console.print_json(counts);
    } else {
        console.print_table(table);
    }
}

void run_export_dictionary(const DictionaryFlags& flags, Console& console) {
    const std::vector<DictionaryRow> rows = flags.rows(console.monitor());
    export_dictionary(rows, *flags.out, flags.overwrite);
    const auto missing = std::ranges::count(rows, "", &DictionaryRow::translation);
    print_dictionary_counts({{"terms", rows.size()}, {"missing", missing}}, flags.as_json, console);
}

void run_fill_dictionary(const DictionaryFlags& flags, Console& console) {
    const std::optional<fs::path> folder =
        flags.corpus.paths.size() == 1 ? project_at(flags.corpus.paths.front()) : std::nullopt;
    if (flags.out) {
        check_dictionary_destination(*flags.out, flags.overwrite);
    } else if (!folder) {
        throw UsageError(phrase("Only a project can keep a dictionary; name a file for it with --out."));
    }
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    const Corpus corpus = load_entries(flags.corpus, monitor);
    FillRequest request{.translator = {.model = *flags.model, .language = *flags.language, .hardware = flags.hardware},
                        .dictionary = flags.dictionary(monitor),
                        .redoes_machine_terms = flags.redoes_machine_terms};
    const Dictionary filled = fill_dictionary(corpus, request, monitor);
    request.dictionary.put_all(filled);

    const std::vector<CorpusTerm> terms = terms_of(corpus);
    if (flags.out) {
        export_dictionary(dictionary_rows(request.dictionary, terms), *flags.out, flags.overwrite);
    } else {
        Project project = Project::open(*folder);
        DictionaryMerge merge = merge_dictionary(project, *flags.language, filled, Message(phrase("Fill dictionary")));
        store_in_project(project, std::move(merge.change_set), console);
    }
    print_dictionary_counts(
        {{"filled", filled.translations().size()}, {"missing", missing_from(request.dictionary, terms).size()}},
        flags.as_json, console);
}

void run_set_translation(const DictionaryFlags& flags, const ProjectCommand& command) {
    Project project = command.open();
    const TermTranslation translation{.term = *flags.term, .text = flags.translation};
    command.apply(project,
                  put_translations(project, *flags.language, {&translation, 1}, Message(phrase("Edit dictionary"))));
}

void run_import_dictionary(const DictionaryFlags& flags, const ProjectCommand& command) {
    Project project = command.open();
    const Dictionary read = read_dictionaries(flags.files, *flags.language, command.console().monitor());
    const DictionaryMerge merge =
        merge_dictionary(project, *flags.language, read, Message(phrase("Import dictionary")));
    project.apply(merge.change_set);
    command.print({{"added", merge.added}, {"replaced", merge.replaced}},
                  {{"Added", std::to_string(merge.added)}, {"Replaced", std::to_string(merge.replaced)}});
    finish_backup(project, command.console());
}

} // namespace

void add_dictionary_command(CLI::App& program, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<DictionaryFlags>();
    CLI::App& parent = *program.add_subcommand("dictionary", "Translate predicates and categories for prompts");
    parent.require_subcommand(1);
    const auto on_corpus = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = *parent.add_subcommand(name, help);
        add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
        add_language_flag(command, flags->language)->required();
        add_dictionary_flag(command, flags->files);
        add_json_flag(command, flags->as_json);
        return *command.callback([flags, run, &console] { run(*flags, console); });
    };
    const auto on_project = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = ProjectCommand::add(parent, console, name, help,
                                                [flags, run](const ProjectCommand& chosen) { run(*flags, chosen); });
        add_language_flag(command, flags->language)->required();
        return command;
    };
    const auto add_out = [&flags](CLI::App& command, const char* help) {
        add_force_flag(command, flags->overwrite);
        return add_text(command, "--out", flags->out, help)->type_name("FILE");
    };

    on_corpus("show", "List the terms and their translations, the most frequent first", run_show_dictionary);
    on_corpus("missing", "List the terms that have no translation", run_missing_terms);

    CLI::App& setting = on_project("set", "Translate one term in a project's dictionary", run_set_translation);
    add_text(setting, "TERM", flags->term, "A predicate or a category")->required();
    setting.add_option("TRANSLATION", flags->translation, "An empty one removes the term")->required();

    CLI::App& importing = on_project("import", "Add files to a project's dictionary", run_import_dictionary);
    add_paths(importing, "FILE", flags->files, "JSON objects, or tables of term and translation")->required();

    CLI::App& exporting = on_corpus("export", "Write all terms, with blanks for the missing", run_export_dictionary);
    add_out(exporting, "A .json, .csv, .tsv or .xlsx file")->required();

    CLI::App& filling = on_corpus("fill", "Have a model translate the missing terms", run_fill_dictionary);
    add_text(filling, "--model", flags->model, "NLLB, M2M-100, or a run that was trained to translate")
        ->type_name("MODEL")
        ->required();
    filling.add_flag("--again", flags->redoes_machine_terms, "Also the terms that a model filled in before");
    add_out(filling, "Write the dictionary to this file instead of the project");
    add_hardware_flags(filling, flags->hardware);
}

} // namespace verbena
