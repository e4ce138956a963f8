#include "cli/inside/asking_flags.h"

#include "base/usage_error.h"
#include "editing/entry_names.h"
#include "editing/triple_rows.h"

#include <fmt/ranges.h>

namespace verbena {

void add_asking_flags(CLI::App& command, AskingFlags& flags) {
    CLI::Option* corpus = add_corpus_flags(command, "CORPUS", flags.corpus, "Files, folders or a project");
    add_number(command, "--entry", flags.entry, "The number of one of its entries")->needs(corpus);
    command.add_option("--triple", flags.triples, "In place of a corpus, a triple as \"a | b | c\"; may be repeated")
        ->type_name("TRIPLE")
        ->allow_extra_args(false)
        ->excludes(corpus);
    add_generation_flags(command, flags.generation);
    add_hardware_flags(command, flags.hardware);
    add_json_flag(command, flags.as_json);
}

Corpus entries_asked_for(const AskingFlags& flags, const Monitor& monitor) {
    if (!flags.triples.empty()) {
        Entry entry;
        set_triples(entry,
                    triples_in_rows(fmt::to_string(fmt::join(flags.triples, "\n")), Message(phrase("%1"), "--triple")));
        return {entry};
    }
    if (flags.corpus.paths.empty()) {
        throw UsageError(phrase("Name a corpus, or type triples with --triple."));
    }
    Corpus entries = load_entries(flags.corpus, monitor);
    if (!flags.entry) {
        return entries;
    }
    return {entries[position_numbered(entries, *flags.entry)]};
}

GenerateRequest request_asked_for(const AskingFlags& flags) {
    return flags.generation.request(flags.corpus, flags.hardware);
}

} // namespace verbena
