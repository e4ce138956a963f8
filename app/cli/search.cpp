#include "browse/query.h"
#include "cli/browsing.h"
#include "cli/commands.h"
#include "cli/flags.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct SearchFlags {
    BrowseSource source;
    Query query;
    std::optional<std::uint64_t> limit;
    bool as_json = false;
};

JsonResult hits_as_json(const Snapshot& snapshot, std::size_t position, std::span<const Hit> hits) {
    const Entry& entry = (*snapshot.corpus)[position];
    JsonResult matches = JsonResult::array();
    for (const auto& [passage, ranges] : hits) {
        JsonResult match = place_as_json(passage.place, passage.language, snapshot.systems);
        match["text"] = passage.text;
        match["ranges"] = ranges_as_json(passage.text, ranges);
        matches.push_back(std::move(match));
    }
    return {{"entry", position + 1}, {"eid", entry.eid}, {"category", entry.category}, {"matches", matches}};
}

void add_hit_rows(const Snapshot& snapshot, std::size_t position, std::span<const Hit> hits, Table& table) {
    const std::string number = std::to_string(position + 1);
    for (const auto& [passage, ranges] : hits) {
        table.rows.push_back({number, describe_place(passage.place, passage.language, snapshot.systems),
                              with_brackets(passage.text, ranges)});
    }
    // It was found by its number or by the filters alone.
    if (hits.empty()) {
        const Entry& entry = (*snapshot.corpus)[position];
        table.rows.push_back({number, entry.category, entry.triples.empty() ? "" : to_text(entry.triples.front())});
    }
}

void run_search(const SearchFlags& flags, Console& console) {
    Query query = flags.query;
    query.scope.language = flags.source.language;
    query.filters.subset = flags.source.corpus.subset;
    if (query.filters.missing_fact) {
        query.filters.missing_fact->language = flags.source.language;
    }
    SearchTerms terms(query.search);
    const Snapshot snapshot = load_snapshot(flags.source, console.monitor());
    check_filters(*snapshot.corpus, query.filters);
    if (query.scope.language) {
        check_has_language(snapshot, *query.scope.language);
    }
    const std::vector<std::size_t> found = find_entries(snapshot, query, console.monitor());

    JsonResult entries = JsonResult::array();
    Table table{.align = Table::Align::left};
    for (const std::size_t position : first_few(found, flags.limit)) {
        const std::vector<Hit> hits = terms.hits_in((*snapshot.corpus)[position], snapshot.systems, query.scope);
        if (flags.as_json) {
            entries.push_back(hits_as_json(snapshot, position, hits));
        } else {
            add_hit_rows(snapshot, position, hits, table);
        }
    }
    if (flags.as_json) {
        console.print_json({{"found", found.size()}, {"of", snapshot.corpus->size()}, {"entries", entries}});
    } else {
        console.print_table(table);
        console.print_line(fmt::format("Found {} of {} entries.", found.size(), snapshot.corpus->size()));
    }
}

} // namespace

void add_search_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<SearchFlags>();
    Query& query = flags->query;
    CLI::App& command = *program.add_subcommand("search", "Find entries by their triples, texts and outputs");
    command.add_option("TEXT", query.search.text, "Words and \"phrases\" that must all occur; '' for any entry")
        ->required();
    add_browse_source_flags(command, flags->source);
    command.add_flag_callback(
        "--exact", [&query] { query.search.exact = true; }, "Find one phrase, with its case, accents and spaces");
    add_pattern_flags(command, query.search.whole_words, query.search.regex);
    add_scope_flag(command, query.scope, {"labels", "triples", "texts", "links", "outputs"},
                   "Where to look; by default everywhere but in links");
    add_filter_flags(command, query.filters);
    add_text(command, "--predicate", query.filters.predicate, "Only entries with this predicate");
    add_number(command, "--limit", flags->limit, "The most entries to show");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_search(*flags, console); });
}

} // namespace verbena
