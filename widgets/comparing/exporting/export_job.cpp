#include "comparing/exporting/export_job.h"

#include "actions/comparing/report_command_line.h"

namespace verbena {

ExportJob::ExportJob(const Standings& standings, const ExportOrder& order)
    : order_(order), query_(standings.document().filter()) {
    const Project& project = standings.document().project();
    if (is_of_notes()) {
        request_.notes = list_notes(standings.notebook(), project.corpus(), project.systems(), order.notes);
        return;
    }
    if (!order.table || order.table == TableChoice(ReportPart::ratings)) {
        request_.ratings = rating_source(project, standings.document().language(), standings.shown_systems(),
                                         standings.document().visible());
    }
    if (!standings.matchup()) {
        return;
    }
    const Matchup& matchup = *standings.matchup();
    ranking_ = matchup.ranking;
    request_.selection = describe_selection(query_);
    request_.baseline = order.marks_against_baseline ? matchup.baseline : std::nullopt;
    if (!order.table || order.table == TableChoice(Grouping::splitting)) {
        request_.split = split_to_group_by(standings.document());
    }
    if (!order.table) {
        request_.notes = notes_within(*ranking_, standings.notebook(), project.corpus(), project.systems());
    } else if (const auto* grouping = std::get_if<Grouping>(&*order.table)) {
        request_.parts.emplace();
        request_.groupings = {*grouping};
        request_.metric = matchup.metric;
    } else {
        request_.parts = {std::get<ReportPart>(*order.table)};
    }
    if (order.table == TableChoice(ReportPart::ngrams)) {
        request_.ngram_system = matchup.system;
        request_.baseline = matchup.baseline;
        request_.ngrams = NgramChoice();
    }
}

std::vector<ReportTable> ExportJob::tables(const Monitor& monitor) const {
    if (ranking_) {
        return report_tables(*ranking_, request_, monitor);
    }
    if (request_.ratings) {
        return required_rating_tables(*request_.ratings, {});
    }
    if (request_.notes.entries.empty()) {
        throw Error(phrase("These entries have no stars, notes or tags."));
    }
    return note_tables(request_.notes);
}

void ExportJob::write(const fs::path& file, const Monitor& monitor) const {
    if (!ranking_) {
        export_tables(tables(monitor), file, Overwrite::replace);
    } else {
        write_report(*ranking_, request_, file, Overwrite::replace, monitor);
    }
}

std::optional<std::string> ExportJob::command_line(const Project& project, const fs::path& file) const {
    if (ranking_) {
        return report_command_line(project, query_, *ranking_, request_, file);
    }
    return is_of_notes() ? notes_command_line(project, query_, order_.notes, file)
                         : ratings_command_line(project, query_, *request_.ratings, file);
}

} // namespace verbena
