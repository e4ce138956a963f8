#include "actions/inside/probing.h"
#include "actions/inside/table_columns.h"

namespace verbena {
namespace {

std::vector<ReportCell> tally_row(const ProbeSurvey& survey, std::optional<ProbeKind> kind) {
    const ProbeTally tally = tally_of(survey, kind);
    const std::optional<double> share = tally.share_followed();
    return {text_cell(survey.model),
            text_cell((kind ? title_of(*kind) : Message(phrase("All probes"))).text()),
            number_cell(share ? std::optional(100 * *share) : std::nullopt),
            count_cell(tally.follows),
            count_cell(tally.clings),
            count_cell(tally.loses),
            count_cell(tally.untested)};
}

} // namespace

ReportTable probe_table(std::span<const ProbeSurvey> surveys) {
    ReportTable table{
        .title = Message(phrase("Probes")).text(),
        .columns = {titled_column(phrase("Model")), titled_column(phrase("Probe")),
                    titled_column(phrase("Followed, %"), 1), titled_column(title_of(ProbeOutcome::follows)),
                    titled_column(title_of(ProbeOutcome::clings)), titled_column(title_of(ProbeOutcome::loses)),
                    titled_column(title_of(ProbeOutcome::untested))},
        .notes = {Message(phrase("The share is of the tested probes, and the fact check judges them.")).text()}};
    for (const ProbeSurvey& survey : surveys) {
        for (const ProbeKind kind : survey.kinds) {
            table.rows.push_back(tally_row(survey, kind));
        }
        table.rows.push_back(tally_row(survey, std::nullopt));
        if (survey.size_caveat) {
            table.notes.push_back(Message(phrase("%1: %2"), survey.model, *survey.size_caveat).text());
        }
    }
    return table;
}

ReportTable probe_details_table(std::span<const ProbeSurvey> surveys) {
    ReportTable table{.title = Message(phrase("Probed entries")).text()};
    for (const Phrase title : {phrase("Model"), phrase("Entry"), phrase("Probe"), phrase("Change"), phrase("Outcome"),
                               phrase("Reason"), phrase("Text before"), phrase("Text after")}) {
        table.columns.push_back(titled_column(title));
    }
    for (const ProbeSurvey& survey : surveys) {
        for (const auto& [position, result] : survey.probes) {
            table.rows.push_back(
                {text_cell(survey.model), count_cell(position + 1), text_cell(title_of(result.probe.kind).text()),
                 text_cell(result.probe.description.text()), text_cell(title_of(result.outcome).text()),
                 text_cell(result.reason.text()), text_cell(result.text_before), text_cell(result.text_after)});
        }
    }
    return table;
}

} // namespace verbena
