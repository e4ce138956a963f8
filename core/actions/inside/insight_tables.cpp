#include "actions/inside/insight_tables.h"

#include "actions/inside/table_columns.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::string list_alternatives(const WrittenToken& token) {
    constexpr std::size_t most_listed = 4;
    std::vector<std::string> others;
    for (const auto& [piece, probability] : token.alternatives) {
        if (piece.id != token.piece.id && others.size() < most_listed) {
            others.push_back(fmt::format("{} ({}) {:.1f}%", piece.text, piece.id, 100 * probability));
        }
    }
    return fmt::to_string(fmt::join(others, ", "));
}

Message describe_fate(const SearchNode& node) {
    if (node.fate == Fate::finished) {
        return Message(node.leads_to_winner ? phrase("Wins") : phrase("Finished"));
    }
    return Message(node.fate == Fate::kept ? phrase("Kept") : phrase("Dropped"));
}

} // namespace

ReportTable token_table(const Insight& insight) {
    ReportTable table{.title = Message(phrase("Tokens")).text(),
                      .columns = {titled_column(phrase("Place")), titled_column(phrase("Token")),
                                  titled_column(phrase("Id")), titled_column(phrase("Probability, %"), 1),
                                  titled_column(phrase("Alternatives"))}};
    for (const WrittenToken& token : insight.tokens) {
        table.rows.push_back({count_cell(table.rows.size() + 1), text_cell(token.piece.text),
                              number_cell(token.piece.id), number_cell(100 * token.probability),
                              text_cell(list_alternatives(token))});
    }
    return table;
}

ReportTable search_table(const Insight& insight) {
    ReportTable table{.title = Message(phrase("Search")).text(),
                      .columns = {titled_column(phrase("Step")), titled_column(phrase("Token")),
                                  titled_column(phrase("Score"), 3), titled_column(phrase("Fate")),
                                  titled_column(phrase("Text"))}};
    for (std::size_t step = 0; step < insight.steps.size(); ++step) {
        for (std::size_t place = 0; const SearchNode& node : insight.steps[step]) {
            table.rows.push_back({count_cell(step + 1), text_cell(node.piece.text), number_cell(node.score),
                                  text_cell(describe_fate(node).text()),
                                  text_cell(text_up_to(insight, step, place++))});
        }
    }
    return table;
}

ReportTable attention_table(const Insight& insight, std::optional<std::size_t> layer) {
    ReportTable table{.title = Message(phrase("Attention, %")).text(), .columns = {titled_column(phrase("Word"))}};
    for (std::size_t triple = 1; triple <= insight.triple_count; ++triple) {
        table.columns.push_back(titled_column(Message(phrase("Triple %1"), triple)));
    }
    table.columns.push_back(titled_column(phrase("Rest of the prompt")));
    for (const AttendingWord& word : attention_by_word(insight, layer)) {
        std::vector<ReportCell>& row = table.rows.emplace_back(1, text_cell(word.text));
        for (const double share : word.to_triples) {
            row.push_back(number_cell(100 * share));
        }
        row.push_back(number_cell(100 * word.to_template));
    }
    return table;
}

} // namespace verbena
