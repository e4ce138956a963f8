#include "actions/teams/team_survey.h"

#include <algorithm>

namespace verbena {
namespace {

ReportCell share_cell(std::size_t part, std::size_t whole) {
    return number_cell(100 * static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1)));
}

ReportColumn team_column(std::string title, int decimals = 0) {
    return {.title = std::move(title), .decimals = decimals};
}

ReportTable batches_table(std::span<const BatchProgress> batches, const Catalogue& words) {
    constexpr double minute = 60;
    ReportTable table{
        .title = words.say(phrase("Batches")),
        .columns = {team_column(words.say(phrase("Batch"))), team_column(words.say(phrase("Holder"))),
                    team_column(words.say(phrase("Work"))), team_column(words.say(phrase("State"))),
                    team_column(words.say(phrase("Texts"))), team_column(words.say(phrase("Done"))),
                    team_column(words.say(phrase("Corrected"))), team_column(words.say(phrase("Needs work"))),
                    team_column(words.say(phrase("Rejected"))), team_column(words.say(phrase("Minutes")))}};
    for (const BatchProgress& batch : batches) {
        std::vector<ReportCell>& row = table.rows.emplace_back(
            std::vector{count_cell(batch.card.number), text_cell(batch.card.holder),
                        text_cell(words.say(describe_work(batch.card))), text_cell(words.say(describe_state(batch))),
                        count_cell(batch.card.size), count_cell(batch.done)});
        if (batch.card.purpose == BatchPurpose::correcting) {
            row.insert(row.end(),
                       {count_cell(batch.corrected), count_cell(batch.needing_work), count_cell(batch.rejected),
                        number_cell(batch.seconds > 0 ? std::optional(batch.seconds / minute) : std::nullopt)});
        }
        row.resize(table.columns.size());
    }
    return table;
}

ReportTable agreement_table(const TeamProgress& progress, const Catalogue& words) {
    ReportTable table{
        .title = words.say(phrase("Agreement")),
        .columns = {team_column(words.say(phrase("Holder"))), team_column(words.say(phrase("Other holder"))),
                    team_column(words.say(phrase("Both did"))), team_column(words.say(phrase("Same outcome, %"))),
                    team_column(words.say(phrase("Same words, %"))), team_column(words.say(phrase("Alpha")), 2)},
        .notes = {words.say(phrase("A text's outcome is kept, corrected, needs work or rejected. Krippendorff's alpha, "
                                   "of outcomes or ratings, is 1 for full agreement and 0 for chance."))}};
    for (const BatchAgreement& pair : progress.agreements) {
        const BatchCard& card = progress.batches[pair.first].card;
        const bool has_words = card.purpose == BatchPurpose::correcting;
        table.rows.push_back(
            {text_cell(words.say(describe_holder(card))),
             text_cell(words.say(describe_holder(progress.batches[pair.second].card))), count_cell(pair.shared),
             has_words ? share_cell(pair.same_outcome, pair.shared) : ReportCell(),
             has_words ? share_cell(pair.same_words, pair.shared) : ReportCell(), number_cell(pair.alpha)});
    }
    return table;
}

} // namespace

std::vector<ReportTable> team_tables(const TeamSurvey& survey, const Catalogue& words) {
    std::vector tables{batches_table(survey.batches(), words)};
    if (!survey.progress.agreements.empty()) {
        tables.push_back(agreement_table(survey.progress, words));
    }
    return tables;
}

} // namespace verbena
