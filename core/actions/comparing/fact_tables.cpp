#include "actions/comparing/fact_tables.h"

#include "actions/comparing/table_wording.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<ReportCell> verdict_row(std::string name, const FactTally& tally) {
    std::vector<ReportCell> row{text_cell(std::move(name)), number_cell(tally.coverage())};
    std::ranges::transform(tally.verdicts, std::back_inserter(row), number_cell);
    row.push_back(count_cell(tally.lacking.size()));
    return row;
}

ReportTable verdict_table(const Ranking& ranking, const FactGroup& all) {
    ReportTable table{
        .title = worded(plural("Verdicts on the %1 triples of %2").or_one("Verdicts on the %1 triple of %2"),
                        all.triples, spell_entry_count(all.segments.size())),
        .columns = {{.title = "System"},
                    {.title = "Coverage"},
                    {.title = "Mentioned", .decimals = 0},
                    {.title = "Missing", .decimals = 0},
                    {.title = "Wrong", .decimals = 0},
                    {.title = "Unsure", .decimals = 0},
                    {.title = "Entries that lack a fact", .decimals = 0}},
        .notes = {worded(phrase("Mentioned means that the words for a triple were found, which does not prove that "
                                "they say the relation. Wrong means another number or date in its place."))}};
    for (const std::size_t system : ranking.order(MetricKind::coverage)) {
        table.rows.push_back(verdict_row(ranking.name_of_system(system), all.systems[system]));
    }
    if (all.references.coverage()) {
        table.rows.push_back(verdict_row(worded(phrase("References")), all.references));
        table.notes.push_back(worded(phrase("The references' counts are means over each entry's references.")));
    }
    return table;
}

ReportTable coverage_table(const Ranking& ranking, FactGrouping grouping) {
    const std::vector<std::size_t> systems = ranking.order(MetricKind::coverage);
    const bool has_references = coverage_ceiling(ranking).has_value();
    ReportTable table{.title = worded(phrase("%1: coverage"), title_of(grouping)),
                      .columns = {{.title = title_of(grouping).text()}, {.title = "Triples", .decimals = 0}}};
    if (has_references) {
        table.columns.push_back({.title = "References", .decimals = 1});
    }
    for (const std::size_t system : systems) {
        table.columns.push_back({.title = ranking.name_of_system(system), .decimals = 1});
    }
    for (const FactGroup& group : group_facts(ranking, grouping)) {
        std::vector<ReportCell> row{text_cell(group.name), count_cell(group.triples)};
        if (has_references) {
            row.push_back(number_cell(group.references.coverage()));
        }
        for (const std::size_t system : systems) {
            row.push_back(number_cell(group.systems[system].coverage()));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

std::optional<double> coverage_ceiling(const Ranking& ranking) {
    const std::shared_ptr<const FactGrid>& grid = ranking.board().facts;
    return grid != nullptr ? reference_coverage(*grid, ranking.segments()) : std::nullopt;
}

std::vector<FactGroup> group_facts(const Ranking& ranking, FactGrouping grouping) {
    const std::shared_ptr<const FactGrid>& grid = ranking.board().facts;
    return grid != nullptr ? group_facts(*grid, ranking.segments(), grouping) : std::vector<FactGroup>();
}

std::vector<ReportTable> fact_tables(const Ranking& ranking) {
    std::vector<ReportTable> tables;
    if (const std::vector<FactGroup> all = group_facts(ranking, FactGrouping::all); !all.empty()) {
        tables.push_back(verdict_table(ranking, all.front()));
        for (const FactGrouping grouping : fact_groupings) {
            tables.push_back(coverage_table(ranking, grouping));
        }
    }
    return tables;
}

} // namespace verbena
