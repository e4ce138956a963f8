// The tables of tables.h that are about the texts themselves.

#include "actions/comparing/table_wording.h"
#include "actions/comparing/tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

std::string spell_first_entries(const Scoreboard& board, std::span<const std::size_t> segments) {
    constexpr std::size_t most = 5;
    std::vector<std::size_t> numbers;
    for (const std::size_t segment : segments.first(std::min(most, segments.size()))) {
        numbers.push_back(board.positions[segment] + 1);
    }
    return fmt::format("{}{}", fmt::join(numbers, ", "), segments.size() > most ? ", …" : "");
}

} // namespace

NgramContrast contrast_ngrams(const Ranking& ranking, std::size_t first, std::size_t second, const NgramChoice& choice,
                              const Monitor& monitor) {
    const ScoreRequest& request = ranking.board().request;
    return contrast_ngrams(request.systems.at(first).texts, request.systems.at(second).texts, request.references,
                           ranking.segments(), choice, monitor);
}

ReportTable ngram_table(const Ranking& ranking, std::size_t first, std::size_t second, const NgramContrast& contrast) {
    ReportTable table{
        .title = worded(phrase("N-grams that set %1 and %2 apart"), ranking.name_of_system(first),
                        ranking.name_of_system(second)),
        .columns = {{.title = "System"},
                    {.title = "Kind"},
                    {.title = "N-gram"},
                    {.title = "Only it", .decimals = 0},
                    {.title = "Only the other", .decimals = 0},
                    {.title = "Entries"}},
        .notes = {
            worded(phrase("An n-gram is right if one of the entry's references has it, and wrong if none has.")),
            worded(phrase("The counts are of entries where one of the two systems has it and the other has not."))}};
    const auto add_rows = [&](std::size_t system, Phrase kind, std::span<const NgramTally> tallies) {
        for (const NgramTally& tally : tallies) {
            table.rows.push_back({text_cell(ranking.name_of_system(system)), text_cell(worded(kind)),
                                  text_cell(tally.ngram), count_cell(tally.segments.size()),
                                  count_cell(tally.rival_segments.size()),
                                  text_cell(spell_first_entries(ranking.board(), tally.segments))});
        }
    };
    add_rows(first, phrase("right"), contrast.first.right);
    add_rows(second, phrase("right"), contrast.second.right);
    add_rows(first, phrase("wrong"), contrast.first.wrong);
    add_rows(second, phrase("wrong"), contrast.second.wrong);
    return table;
}

std::vector<TextFigures> text_figures(const Ranking& ranking, const Monitor& monitor) {
    const ScoreRequest& request = ranking.board().request;
    std::vector<std::span<const std::string>> systems;
    systems.reserve(request.systems.size());
    for (const auto& system : request.systems) {
        systems.emplace_back(system.texts);
    }
    return text_figures(systems, request.references, ranking.segments(), monitor);
}

ReportTable figures_table(const Ranking& ranking) {
    ReportTable table{
        .title = worded(phrase("Length, diversity and repetition")),
        .columns = {{.title = "System"},
                    {.title = "Words", .decimals = 1},
                    {.title = "Length", .decimals = 1},
                    {.title = "Vocabulary", .decimals = 0},
                    {.title = "Variety", .decimals = 1},
                    {.title = "Pairs", .decimals = 1},
                    {.title = "Empty", .decimals = 0},
                    {.title = "Short", .decimals = 0},
                    {.title = "Repetitive", .decimals = 0},
                    {.title = "Duplicated", .decimals = 0}},
        .notes = {worded(phrase("Words: in a text, on average. Length: words for every 100 in the references.")),
                  worded(phrase("Vocabulary: different words. Variety: different words in a run of 100 (MSTTR). Pairs: "
                                "different word pairs among every 100.")),
                  worded(phrase("Short: texts under half as long as their shortest reference. Repetitive: texts that "
                                "repeat four words more often than any reference does. Duplicated: texts that are "
                                "given for another entry too."))}};
    for (std::size_t system = 0; const TextFigures& figures : text_figures(ranking)) {
        table.rows.push_back({text_cell(ranking.name_of_system(system++)), number_cell(figures.words_per_text),
                              number_cell(figures.relative_length), count_cell(figures.vocabulary),
                              number_cell(figures.variety), number_cell(figures.distinct_pairs),
                              count_cell(figures.empty.size()), count_cell(figures.too_short.size()),
                              count_cell(figures.repetitive.size()), count_cell(figures.duplicated.size())});
    }
    return table;
}

ReportTable outputs_table(const Ranking& ranking) {
    const Scoreboard& board = ranking.board();
    ReportTable table{.title = worded(phrase("Outputs")),
                      .columns = {{.title = "Entry", .decimals = 0},
                                  {.title = "Category"},
                                  {.title = "Triples", .decimals = 0},
                                  {.title = "System"},
                                  {.title = "Output"}}};
    for (const MetricKind metric : ranking.metrics()) {
        table.columns.push_back({.title = short_title_of(metric)});
    }
    for (const std::size_t segment : ranking.segments()) {
        const Entry& entry = board.entries[segment];
        for (std::size_t system = 0; system < ranking.systems(); ++system) {
            std::vector<ReportCell> row{count_cell(board.positions[segment] + 1), text_cell(entry.category),
                                        entry.triples.empty() ? ReportCell() : count_cell(entry.triples.size()),
                                        text_cell(ranking.name_of_system(system)),
                                        text_cell(board.request.systems[system].texts[segment])};
            for (const MetricKind metric : ranking.metrics()) {
                row.push_back(number_cell(board.systems[system].find(metric)->of_segment(segment)));
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

} // namespace verbena
