// What the page is asked to export, copied for the background, and the command that would do the same.
#pragma once

#include "actions/comparing/comparison_source.h"
#include "comparing/state/compare_tab.h"
#include "reports/table_formats.h"

namespace verbena {

struct ExportOrder {
    /// The whole report, if not set.
    std::optional<TableChoice> table;
    /// Otherwise the systems are tested against the best.
    bool marks_against_baseline = true;
    /// For the table of notes.
    NoteChoice notes;

    bool needs_scores() const {
        return table != TableChoice(ReportPart::notes) && table != TableChoice(ReportPart::ratings);
    }
};

class ExportJob {
public:
    /// The standings must have a matchup, if the order needs scores.
    ExportJob(const Standings& standings, const ExportOrder& order);

    std::vector<ReportTable> tables(const Monitor& monitor) const;
    /// In the format of its extension. Replaces the file.
    void write(const fs::path& file, const Monitor& monitor) const;
    /// None if the filter names single entries, which the command line cannot.
    std::optional<std::string> command_line(const Project& project, const fs::path& file) const;

private:
    bool is_of_notes() const { return order_.table == TableChoice(ReportPart::notes); }

    ExportOrder order_;
    /// Null for notes, and for ratings of outputs that have no scores.
    std::shared_ptr<const Ranking> ranking_;
    Query query_;
    ReportRequest request_;
};

} // namespace verbena
