// The `lexicon` command: how the fact check expects entities and predicates to be said.

#include "actions/checking/lexicon_rows.h"
#include "actions/checking/teachers.h"
#include "checking/checker.h"
#include "checking/fact_edits.h"
#include "checking/fact_records.h"
#include "cli/browsing.h"
#include "cli/flags.h"
#include "cli/project_command.h"

namespace verbena {
namespace {

struct LexiconFlags {
    CorpusSource corpus;
    std::vector<fs::path> learn_from;
    std::optional<std::string> language;
    std::optional<std::string> search;
    std::optional<std::uint64_t> limit;
    std::optional<std::string> term;
    std::optional<std::string> words;
    bool is_predicate = false;
    std::optional<std::string> file;
    Overwrite overwrite = Overwrite::refuse;
    bool as_json = false;

    Saying saying() const {
        return {.kind = is_predicate ? SayingKind::predicate : SayingKind::entity, .term = *term, .words = *words};
    }
};

void run_show_lexicon(const LexiconFlags& flags, Console& console) {
    const Monitor monitor = console.monitor();
    CheckerSource source = load_with_teachers(flags.corpus, monitor).facts;
    learn_also_from(source, flags.learn_from, {}, monitor);
    const std::vector<LexiconRow> rows =
        lexicon_rows(checker_for(source, *flags.language, monitor).lexicon(),
                     read_lexicon_edits(source.writings, *flags.language), flags.search.value_or(""));

    JsonResult sayings = JsonResult::array();
    Table table{.align = Table::Align::left, .rows = {{"Kind", "Term", "Words", "From"}}};
    for (const LexiconRow& row : first_few(rows, flags.limit)) {
        const Saying& saying = row.saying;
        sayings.push_back({{"kind", name_of(saying.kind)},
                           {"term", saying.term},
                           {"words", saying.words},
                           {"source", name_of(saying.source)},
                           {"entries", saying.witnesses.size()},
                           {"removed", row.is_removed}});
        table.rows.push_back({std::string(name_of(saying.kind)), saying.term, saying.words, origin_of(row).text()});
    }
    if (flags.as_json) {
        console.print_json({{"found", rows.size()}, {"sayings", sayings}});
    } else {
        console.print_table(table);
    }
}

void store_lexicon_edits(const LexiconFlags& flags, const LexiconEdits& edits, const ProjectCommand& command) {
    Project project = command.open();
    command.apply(project, edit_lexicon(project, *flags.language, edits));
}

void run_add_saying(const LexiconFlags& flags, const ProjectCommand& command) {
    const Saying saying = flags.saying();
    if (const std::optional<Message> notice = unknown_term_notice(command.open().corpus(), saying)) {
        command.console().warn(*notice);
    }
    store_lexicon_edits(flags, {.added = {saying}}, command);
}

void run_remove_saying(const LexiconFlags& flags, const ProjectCommand& command) {
    store_lexicon_edits(flags, {.removed = {flags.saying()}}, command);
}

void run_import_lexicon(const LexiconFlags& flags, const ProjectCommand& command) {
    store_lexicon_edits(flags, read_lexicon_file(*flags.file), command);
}

void run_export_lexicon(const LexiconFlags& flags, const ProjectCommand& command) {
    write_lexicon_file(read_lexicon_edits(command.open().writings(ItemKind::facts), *flags.language), *flags.file,
                       flags.overwrite);
    command.print({{"file", *flags.file}}, {{"Edits", *flags.file}});
}

void run_reset_lexicon(const LexiconFlags& flags, const ProjectCommand& command) {
    Project project = command.open();
    command.apply(project, reset_lexicon(*flags.language));
}

} // namespace

void add_lexicon_command(CLI::App& program, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<LexiconFlags>();
    CLI::App& parent = *program.add_subcommand("lexicon", "Show and edit the words that the fact check looks for");
    parent.require_subcommand(1);

    CLI::App& showing = *parent.add_subcommand("show", "List what was learnt, with a project's edits");
    add_corpus_flags(showing, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    add_language_flag(showing, flags->language)->required();
    add_learn_from_flag(showing, flags->learn_from);
    add_text(showing, "--search", flags->search, "Only terms and words that hold this text");
    add_number(showing, "--limit", flags->limit, "The most lines to show");
    add_json_flag(showing, flags->as_json);
    showing.callback([flags, &console] { run_show_lexicon(*flags, console); });

    const auto on_project = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = ProjectCommand::add(parent, console, name, help,
                                                [flags, run](const ProjectCommand& chosen) { run(*flags, chosen); });
        add_language_flag(command, flags->language)->required();
        return command;
    };
    for (CLI::App* command : {&on_project("add", "Add a way to say an entity or a predicate", run_add_saying),
                              &on_project("remove", "Take one away, even if it is learnt again", run_remove_saying)}) {
        add_text(*command, "TERM", flags->term, "An entity, as the triples spell it")->required();
        add_text(*command, "WORDS", flags->words, "The words that say it, in their plain form")->required();
        command->add_flag("--predicate", flags->is_predicate, "The term is a predicate");
    }
    CLI::App& importing = on_project("import", "Add a file of edits", run_import_lexicon);
    add_text(importing, "FILE", flags->file, "Lines such as: + entity | Wales | Cymru")->required();
    CLI::App& exporting = on_project("export", "Write the project's edits to a file", run_export_lexicon);
    add_text(exporting, "--out", flags->file, "A text file")->type_name("FILE")->required();
    add_force_flag(exporting, flags->overwrite);
    on_project("reset", "Drop all edits", run_reset_lexicon);
}

} // namespace verbena
