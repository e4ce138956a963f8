#include "actions/teams/team_survey.h"

#include <algorithm>

namespace verbena {
namespace {

ReportCell share_cell(std::size_t part, std::size_t whole) {
    return number_cell(100 * static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1)));
}

ReportColumn team_column(Phrase title, int decimals = 0) {
    return {.title = Message(title).text(), .decimals = decimals};
}

ReportTable batches_table(std::span<const BatchProgress> batches) {
    constexpr double minute = 60;
    ReportTable table{.title = Message(phrase("Batches")).text(),
                      .columns = {team_column(phrase("Batch")), team_column(phrase("Holder")),
                                  team_column(phrase("Work")), team_column(phrase("State")),
                                  team_column(phrase("Texts")), team_column(phrase("Done")),
                                  team_column(phrase("Corrected")), team_column(phrase("Needs work")),
                                  team_column(phrase("Rejected")), team_column(phrase("Minutes"))}};
    for (const BatchProgress& batch : batches) {
        std::vector<ReportCell>& row = table.rows.emplace_back(std::vector{
            count_cell(batch.card.number), text_cell(batch.card.holder), text_cell(describe_work(batch.card).text()),
            text_cell(describe_state(batch).text()), count_cell(batch.card.size), count_cell(batch.done)});
        if (batch.card.purpose == BatchPurpose::correcting) {
            row.insert(row.end(),
                       {count_cell(batch.corrected), count_cell(batch.needing_work), count_cell(batch.rejected),
                        number_cell(batch.seconds > 0 ? std::optional(batch.seconds / minute) : std::nullopt)});
        }
        row.resize(table.columns.size());
    }
    return table;
}

ReportTable agreement_table(const TeamProgress& progress) {
    ReportTable table{
        .title = Message(phrase("Agreement")).text(),
        .columns = {team_column(phrase("Holder")), team_column(phrase("Other holder")), team_column(phrase("Both did")),
                    team_column(phrase("Same outcome, %")), team_column(phrase("Same words, %")),
                    team_column(phrase("Alpha"), 2)},
        .notes = {Message(phrase("A text's outcome is kept, corrected, needs work or rejected. Krippendorff's alpha, "
                                 "of outcomes or ratings, is 1 for full agreement and 0 for chance."))
                      .text()}};
    for (const BatchAgreement& pair : progress.agreements) {
        const BatchCard& card = progress.batches[pair.first].card;
        const bool has_words = card.purpose == BatchPurpose::correcting;
        table.rows.push_back(
            {text_cell(describe_holder(card).text()),
             text_cell(describe_holder(progress.batches[pair.second].card).text()), count_cell(pair.shared),
             has_words ? share_cell(pair.same_outcome, pair.shared) : ReportCell(),
             has_words ? share_cell(pair.same_words, pair.shared) : ReportCell(), number_cell(pair.alpha)});
    }
    return table;
}

} // namespace

std::vector<ReportTable> team_tables(const TeamSurvey& survey) {
    std::vector tables{batches_table(survey.batches())};
    if (!survey.progress.agreements.empty()) {
        tables.push_back(agreement_table(survey.progress));
    }
    return tables;
}

} // namespace verbena
