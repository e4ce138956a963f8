// The Compare page on the sample corpus, with systems whose scores are known.
#pragma once

#include "actions/corpora/projects.h"
#include "charts/interval_plot.h"
#include "comparing/reading/text_pane.h"
#include "comparing/scores/score_table.h"
#include "pages/compare/compare_page.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

namespace verbena {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

inline constexpr int bleu_column = ScoreTable::first_metric_column;
inline constexpr int ter_column = bleu_column + 2;

class ComparePageTest : public testing::Test {
protected:
    void SetUp() override;

    /// A file with each test entry's first reference, cut off after `letters`.
    fs::path write_outputs(const std::string& name, qsizetype letters = 1000) const;
    void import_files(const std::vector<fs::path>& files);
    /// `perfect` repeats the references, and `clipped` only their beginnings.
    void import_two_systems();
    /// A system whose text for each test entry is what `write` makes of the entry and its first reference.
    void add_system(const std::string& name, const std::function<std::string(const Entry&, std::string)>& write);
    /// `patchy` is perfect but for the astronauts, where `steady`, which always lacks its last words, is better.
    void add_patchy_and_steady();
    void settle() const;

    void show_tab(const QString& id) const;
    void pick(const QString& chooser, const QString& item) const;
    void press(const QString& button) const;
    void click_cell(const QString& view, int row, int column) const;
    void click_mark(Plot& plot, std::size_t mark) const;

    QStringList cells(const QString& view, int column) const {
        return column_of(child<QTableView>(page, view), column);
    }
    QStringList names() const { return cells("scores", ScoreTable::name_column); }
    QStringList bleu_scores() const { return cells("scores", bleu_column); }
    std::string label(const QString& id) const { return child<QLabel>(page, id).text().toStdString(); }
    std::string summary() const { return label("explanation"); }
    /// The entries that Side by side lists, which must be in front.
    std::vector<EntryId> listed() const;
    std::vector<EntryId> entries_where(const std::function<bool(const Entry&)>& condition) const;

    ScopedVariable offline{"HF_HUB_OFFLINE", "1"};
    TemporaryFolder folder;
    Tasks tasks;
    Document document{Project::create(folder / "project", sample_corpus()), tasks};
    /// The warnings and errors that the main window would show.
    std::vector<std::string> complaints;
    Corpus test_set;
    ComparePage page{document};
    ScoreTable* table = &child<ScoreTable>(page, "scores");
};

bool is_astronaut(const Entry& entry);
std::vector<double> as_numbers(QStringList cells);

} // namespace verbena
