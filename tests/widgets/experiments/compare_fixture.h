// The Compare page with two systems whose scores are known.
#pragma once

#include "experiment_support.h"
#include "pages/compare/compare_page.h"
#include "pages/compare/score_table.h"

namespace verbena {

class ComparePageTest : public ExperimentTest {
protected:
    void SetUp() override;

    /// A file with each test entry's first reference, cut off after `letters`.
    fs::path write_outputs(const std::string& name, qsizetype letters = 1000) const;
    void import_files(const std::vector<fs::path>& files);
    /// `perfect` repeats the references, and `clipped` only their beginnings.
    void import_two_systems();
    void settle() const;

    QStringList names() const { return column_of(*table, ScoreTableModel::name_column); }
    QStringList bleu_scores() const { return column_of(*table, ScoreTableModel::first_metric_column); }
    QString summary() const;

    /// The warnings and errors that the main window would show.
    std::vector<std::string> complaints;
    Corpus test_set;
    ComparePage page{document};
    ScoreTable* table = &child<ScoreTable>(page, "scores");
};

} // namespace verbena
