#include "cli/commands.h"
#include "cli/flags.h"
#include "corpus/statistics.h"
#include "text/language.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct StatsFlags {
    CorpusSource corpus;
    bool as_json = false;
};

using NamedCounts = std::vector<std::pair<std::string, std::size_t>>;

NamedCounts name_counts(const auto& counts, const auto& spell) {
    NamedCounts named;
    for (const auto& [key, count] : counts) {
        named.emplace_back(spell(key), count);
    }
    return named;
}

std::string spell_size(std::size_t size) {
    return std::to_string(size);
}

JsonResult counts_as_json(const NamedCounts& counts) {
    return JsonResult::object_t(counts.begin(), counts.end());
}

/// By language and layer.
JsonResult layers_as_json(const CorpusStatistics& statistics) {
    JsonResult layers = JsonResult::object();
    for (const auto& [place, count] : statistics.layered_texts) {
        layers[place.first][place.second] = count;
    }
    return layers;
}

JsonResult statistics_as_json(const CorpusStatistics& statistics) {
    return {{"entries", statistics.entries},
            {"triples", statistics.triples},
            {"texts", counts_as_json(name_counts(statistics.texts, std::identity()))},
            {"layers", layers_as_json(statistics)},
            {"rejected", counts_as_json(name_counts(statistics.rejected_texts, std::identity()))},
            {"subsets", counts_as_json(name_counts(statistics.entries_by_subset, name_of<Subset>))},
            {"sizes", counts_as_json(name_counts(statistics.entries_by_size, spell_size))},
            {"categories", counts_as_json(name_counts(statistics.entries_by_category, std::identity()))}};
}

Table statistics_as_table(const CorpusStatistics& statistics) {
    Table table{
        .rows = {{"Entries", std::to_string(statistics.entries)}, {"Triples", std::to_string(statistics.triples)}}};
    const auto add_section = [&table](const std::string& title, const NamedCounts& counts) {
        table.rows.emplace_back();
        table.rows.push_back({title});
        for (const auto& [name, count] : counts) {
            table.rows.push_back({"  " + (name.empty() ? "(none)" : name), std::to_string(count)});
        }
    };
    const auto spell_language = [](const std::string& tag) { return fmt::format("{} ({})", language_name(tag), tag); };
    add_section("Texts by language", name_counts(statistics.texts, spell_language));
    if (!statistics.layered_texts.empty()) {
        const auto spell_layer = [](const auto& place) { return fmt::format("{} ({})", place.second, place.first); };
        add_section("Of those, in other layers", name_counts(statistics.layered_texts, spell_layer));
    }
    if (!statistics.rejected_texts.empty()) {
        add_section("Of those, rejected", name_counts(statistics.rejected_texts, spell_language));
    }
    add_section("Entries by subset", name_counts(statistics.entries_by_subset, name_of<Subset>));
    add_section("Entries by triples", name_counts(statistics.entries_by_size, spell_size));
    add_section("Entries by category", name_counts(statistics.entries_by_category, std::identity()));
    return table;
}

void run_stats(const StatsFlags& flags, Console& console) {
    const CorpusStatistics statistics = count_entries(flags.corpus, console.monitor());
    if (flags.as_json) {
        console.print_json(statistics_as_json(statistics));
    } else {
        console.print_table(statistics_as_table(statistics));
    }
}

} // namespace

void add_stats_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<StatsFlags>();
    CLI::App& command = *program.add_subcommand("stats", "Count a corpus's entries, triples and texts");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_stats(*flags, console); });
}

} // namespace verbena
