#include "actions/comparing/report_parts.h"

#include "actions/comparing/fact_tables.h"
#include "actions/comparing/table_wording.h"
#include "actions/comparing/tables.h"

#include <algorithm>

namespace verbena {
namespace {

/// Refuses if there is only one system.
SystemPair leading_pair(const Ranking& ranking, MetricKind metric, std::optional<std::size_t> baseline) {
    if (ranking.systems() < 2) {
        throw Error(phrase("It takes two systems to set one against another, and there is only %1."),
                    ranking.name_of_system(0));
    }
    const std::vector<std::size_t> order = ranking.order(metric);
    return {.first = order[baseline == order[0] ? 1 : 0], .second = baseline.value_or(order[1])};
}

ReportTable leading_ngrams_table(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    const auto [first, second] = ngram_pair(ranking, request);
    return ngram_table(ranking, first, second, contrast_ngrams(ranking, first, second, request.ngrams, monitor));
}

} // namespace

SystemPair ngram_pair(const Ranking& ranking, const ReportRequest& request) {
    const auto [first, second] =
        leading_pair(ranking, request.metric.value_or(ranking.metrics().front()), request.baseline);
    const std::size_t chosen = request.ngram_system.value_or(first);
    return {.first = chosen, .second = chosen == second ? first : second};
}

std::vector<std::string> leading_findings(const Ranking& ranking, std::optional<std::size_t> baseline) {
    std::vector<std::string> findings;
    if (ranking.systems() > 1) {
        for (const MetricKind metric : ranking.metrics()) {
            const auto [first, second] = leading_pair(ranking, metric, baseline);
            findings.push_back(describe_contrast(ranking, first, second, metric).text());
        }
    }
    return findings;
}

std::vector<ReportTable> tables_of_part(ReportPart part, const Ranking& ranking, const ReportRequest& request,
                                        const Monitor& monitor) {
    std::vector<ReportTable> tables;
    switch (part) {
    case ReportPart::scores:
        tables.push_back(ranking_table(ranking, request.baseline));
        break;
    case ReportPart::contrasts:
        tables.push_back(contrast_table(ranking, request.baseline));
        break;
    case ReportPart::figures:
        tables.push_back(figures_table(ranking));
        break;
    case ReportPart::ngrams:
        tables.push_back(leading_ngrams_table(ranking, request, monitor));
        break;
    case ReportPart::explanation:
        tables.push_back(explanation_table(explain_scores(ranking, monitor)));
        break;
    case ReportPart::published:
        tables.push_back(published_table(ranking));
        break;
    case ReportPart::notes:
        tables = note_tables(request.notes);
        break;
    case ReportPart::ratings:
        if (request.ratings) {
            tables = rating_tables(sum_up_ratings(*request.ratings), metric_probes(ranking.board()));
        }
        break;
    case ReportPart::outputs:
        tables.push_back(outputs_table(ranking));
        break;
    case ReportPart::facts:
        tables = fact_tables(ranking);
        break;
    }
    std::erase_if(tables, [](const ReportTable& table) { return table.rows.empty(); });
    return tables;
}

Breakdown required_breakdown(const Ranking& ranking, Grouping grouping, const std::vector<MetricKind>& metrics,
                             const SplitSettings& split, const Monitor& monitor) {
    Breakdown breakdown = break_down(ranking, grouping, metrics, monitor, split);
    if (!breakdown.groups.empty()) {
        return breakdown;
    }
    if (std::ranges::all_of(ranking.board().entries, [](const Entry& entry) { return entry.triples.empty(); })) {
        throw Error(phrase("A breakdown needs the entries' triples, which files of references lack; name a corpus."));
    }
    throw Error(
        phrase("Nothing tells which entries are seen; add the official labels or the training set to the corpus."));
}

std::vector<std::string> remarks_of(const Scoreboard& board) {
    std::vector<std::string> remarks;
    remarks.reserve(board.unavailable.size());
    for (const auto& [metric, reason] : board.unavailable) {
        remarks.push_back(worded(phrase("%1 is not available: %2"), title_of(metric), reason));
    }
    for (const SystemScores& system : board.systems) {
        for (const Message& remark : system.remarks) {
            const bool is_on_all =
                board.systems.size() > 1 && std::ranges::all_of(board.systems, [&](const SystemScores& other) {
                    return std::ranges::count(other.remarks, remark) > 0;
                });
            if (!is_on_all) {
                remarks.push_back(worded(phrase("%1: %2"), system.name, remark));
            } else if (&system == &board.systems.front()) {
                remarks.push_back(worded(phrase("All systems: %1"), remark));
            }
        }
    }
    return remarks;
}

std::vector<std::string> remarks_of(const Ranking& ranking) {
    const Scoreboard& board = ranking.board();
    std::vector<std::string> remarks = remarks_of(board);
    if (ranking.segments().size() < board.scored.size() && remarks.size() > board.unavailable.size()) {
        remarks.insert(remarks.begin() + std::ssize(board.unavailable),
                       worded(phrase("These remarks and their scores are for all %1 entries, not for the chosen %2."),
                              board.scored.size(), ranking.segments().size()));
    }
    return remarks;
}

} // namespace verbena
