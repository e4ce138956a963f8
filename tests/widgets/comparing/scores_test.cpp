#include "compare_fixture.h"
#include "document/new_systems.h"
#include "document/qt_text.h"

#include <QCheckBox>
#include <QMenu>
#include <QSpinBox>
#include <QTextEdit>

namespace verbena {
namespace {

ChangeSet with_other_references(Entry entry) {
    entry.texts = {{.language = "en", .content = "Something quite different is said here today."}};
    return {.title = Message(phrase("Edit texts")), .changes = {PutEntry{.entry = std::move(entry)}}};
}

const Figure& figure_in(const QTableView& view, int row, int column) {
    return *figure_at(view.model()->index(row, column));
}

TEST_F(ComparePageTest, ScoresAsTheScoreActionDoesAndMarksTheBest) {
    import_two_systems();
    const ScoreReport expected = score(line_up(document.corpus(), document.project().systems(), "en").request, {});

    EXPECT_THAT(bleu_scores(), ElementsAre("100.00", QString::number(expected.systems[0].scores[0].total(), 'f', 2)));
    EXPECT_EQ(summary(), "40 entries in English, scored as WebNLG 2023.");
    const QModelIndex best = table->model()->index(0, ter_column);
    EXPECT_EQ(best.data(Qt::AccessibleTextRole).toString(), "0.00, ±0.0, the best, significantly better");
    EXPECT_FALSE(figure_in(*table, 1, ter_column).is_best);
    EXPECT_GT(figure_in(*table, 1, ter_column).margin, 1);
    EXPECT_TRUE(best.data(Qt::ToolTipRole).toString().contains(to_qt(expected.systems[1].scores[2].signature())));
}

TEST_F(ComparePageTest, TestsAgainstTheChosenBaseline) {
    import_two_systems();
    import_files({write_outputs("twin.txt")});
    const auto& verdict = child<QToolButton>(page, "verdict");
    EXPECT_EQ(verdict.text(), "0.00: within noise (p = 1.000)");
    EXPECT_EQ(figure_in(*table, 2, bleu_column).verdict, TestVerdict::worse);

    pick("baseline", "clipped");
    EXPECT_THAT(verdict.text().toStdString(), HasSubstr("significantly better (p < 0.001)"));
    EXPECT_EQ(figure_in(*table, 1, bleu_column).verdict, TestVerdict::better);

    pick("examined", "clipped");
    pick("metric", "TER");
    EXPECT_EQ(child<QComboBox>(page, "baseline").currentText(), "perfect");
    EXPECT_THAT(verdict.text().toStdString(), testing::AllOf(HasSubstr("▼ +"), HasSubstr("significantly worse")));
}

TEST_F(ComparePageTest, SortsByValueAndKeepsHiddenSystemsLast) {
    import_two_systems();
    table->sortByColumn(ter_column, Qt::DescendingOrder);
    EXPECT_THAT(names(), ElementsAre("clipped", "perfect"));

    table->selectRow(0);
    trigger(page, "compare.hide");
    settle();
    EXPECT_THAT(names(), ElementsAre("perfect", "clipped"));
    EXPECT_EQ(bleu_scores().back(), "");
    EXPECT_FALSE(child<QToolButton>(page, "verdict").isVisible());
}

TEST_F(ComparePageTest, ASystemKeepsItsColourWhenAnotherGoes) {
    import_two_systems();
    const std::vector<IntervalRow>& bars = child<IntervalPlot>(page, "score_plot").intervals().rows;
    const std::optional<std::size_t> color = bars.at(0).color;

    table->selectRow(1);
    trigger(page, "compare.remove");
    settle();

    ASSERT_EQ(bars.size(), 1);
    EXPECT_EQ(bars[0].color, color);
}

TEST_F(ComparePageTest, StartsWithTheDocumentsChoices) {
    import_two_systems();
    document.set_scoring(
        {.rules = {.profile = Profile::sacrebleu, .metrics = {MetricKind::chrf}}, .hidden = {"en/clipped"}});

    ComparePage other(document);
    show_page(other);
    settle();

    EXPECT_THAT(child<QLabel>(other, "explanation").text().toStdString(), HasSubstr("sacreBLEU"));
    EXPECT_EQ(child<QComboBox>(other, "metric").currentText(), "chrF++");
    EXPECT_THAT(column_of(child<QTableView>(other, "scores"), 1), ElementsAre("100.00", ""));
}

TEST_F(ComparePageTest, ScoresAndTestsAsTheDialogSays) {
    import_two_systems();
    const QString ter = cells("scores", ter_column).back();

    trigger(page, "compare.settings");
    pick("profile", "sacreBLEU");
    child<QCheckBox>(page, "metric.bleu").setChecked(false);
    child<QSpinBox>(page, "resamples").setValue(199);
    child<QDialog>(page, "scoring_dialog").accept();
    EXPECT_THAT(cells("scores", 2), ElementsAre("", "")) << "The other profile's scores are gone at once";
    settle();

    EXPECT_EQ(table->model()->headerData(2, Qt::Horizontal), "TER");
    EXPECT_THAT(cells("scores", 2), UnorderedElementsAre("0.00", testing::Ne(ter)));
    EXPECT_THAT(child<QToolButton>(page, "verdict").text().toStdString(), HasSubstr("p = 0.005"));
}

TEST_F(ComparePageTest, ShowsTheOtherScoresWhereBertScoreIsNotAvailable) {
    import_two_systems();

    document.set_scoring(
        {.rules = {.metrics = {MetricKind::bleu, MetricKind::bertscore}, .bertscore_model = "no such model"}});
    settle();

    EXPECT_EQ(bleu_scores().front(), "100.00");
    EXPECT_THAT(cells("scores", 2), ElementsAre("not available", "not available"));
    EXPECT_THAT(figure_in(*table, 0, 2).tooltip.toStdString(), HasSubstr("no such model"));
}

TEST_F(ComparePageTest, CancellingBertScoreUnticksIt) {
    import_two_systems();
    QObject::connect(&tasks, &Tasks::started, &page, [](Task* task) {
        if (task->title() == "BERTScore") {
            task->cancel();
        }
    });

    document.set_scoring({.rules = {.metrics = {MetricKind::bleu, MetricKind::bertscore}}});
    settle();

    EXPECT_THAT(document.scoring().rules.metrics, ElementsAre(MetricKind::bleu));
    EXPECT_EQ(bleu_scores().front(), "100.00");
}

TEST_F(ComparePageTest, ScoresOnlyTheEntriesThatPassTheFilter) {
    add_patchy_and_steady();

    document.set_filter({.filters = {.category = "Airport"}});
    settle();
    EXPECT_THAT(summary(), HasSubstr("Filtered: 8 of 40 entries"));
    EXPECT_EQ(bleu_scores().at(names().indexOf("patchy")), "100.00");

    document.set_filter({.filters = {.subset = Subset::train}});
    settle();
    EXPECT_EQ(summary(), "No scored entry passes the filter.");
    EXPECT_THAT(bleu_scores(), ElementsAre("", ""));

    trigger(page, "compare.clear_filter");
    settle();
    EXPECT_THAT(summary(), testing::StartsWith("40 entries"));
}

TEST_F(ComparePageTest, DrawsAPublishedResultAndSaysThatItIsForOtherEntries) {
    document.set_language("ru");
    System russian{.name = "mine", .language = "ru"};
    for (const Entry& entry : test_set) {
        russian.outputs[entry.id].text = "Это текст.";
    }
    add_systems(document, Message(phrase("Import outputs")), {russian});
    settle();

    trigger(page, "compare.published");
    auto& menu = child<QMenu>(page, "published_menu");
    menu.actions().constFirst()->trigger();
    menu.close();
    settle();

    const std::vector<ReferenceLine>& lines = child<IntervalPlot>(page, "score_plot").intervals().lines;
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines[0].name, "Interno: 54.71, not comparable");
}

TEST_F(ComparePageTest, ShowsWhatCaseChangesAndOnWhichEntries) {
    add_system("quiet", [](const Entry& entry, const std::string& text) {
        return is_astronaut(entry) ? to_qt(text).toLower().toStdString() : text;
    });
    show_tab("explanation");

    constexpr int lower_case_column = 3;
    EXPECT_THAT(cells("variants", 1), ElementsAre(testing::Ne("100.00")));
    EXPECT_THAT(cells("variants", lower_case_column), ElementsAre("100.00"));
    EXPECT_THAT(child<QTextEdit>(page, "findings").toPlainText().toStdString(), HasSubstr("lower case"));
    click_cell("variants", 0, lower_case_column);
    EXPECT_THAT(listed(), testing::UnorderedElementsAreArray(entries_where(is_astronaut)));
}

TEST_F(ComparePageTest, FollowsAnEditedReferenceOnlyOnceItIsInView) {
    import_two_systems();
    const QSignalSpy started(&tasks, &Tasks::started);

    page.hide();
    document.apply(with_other_references(test_set.front()));
    EXPECT_EQ(started.size(), 0);

    page.show();
    settle();
    EXPECT_LT(bleu_scores().front().toDouble(), 100);
    document.undo();
    settle();
    EXPECT_EQ(bleu_scores().front(), "100.00");
}

TEST_F(ComparePageTest, IgnoresEditsThatCannotChangeAScore) {
    // Train entries teach the lexicon, so they can change coverage.
    document.set_scoring({.rules = {.metrics = {MetricKind::bleu, MetricKind::ter}}});
    import_two_systems();
    const QSignalSpy started(&tasks, &Tasks::started);

    ASSERT_EQ(document.corpus().front().subset, Subset::train);
    document.apply(with_other_references(document.corpus().front()));
    document.apply({.title = Message(phrase("Edit prompt")),
                    .changes = {PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "Say"}}});
    page.hide();
    page.show();

    EXPECT_EQ(started.size(), 0);
}

TEST_F(ComparePageTest, ExplainsSystemsWithoutAnEntryInCommon) {
    import_two_systems();
    const System stray{.name = "stray", .language = "en", .outputs = {{document.corpus().front().id, {.text = "A"}}}};
    add_systems(document, Message(phrase("Import outputs")), {stray});
    settle();
    EXPECT_THAT(summary(), HasSubstr("no entry in common"));

    table->model()->setData(table->model()->index(static_cast<int>(names().indexOf("stray")), 0), Qt::Unchecked,
                            Qt::CheckStateRole);
    settle();
    EXPECT_EQ(bleu_scores().front(), "100.00");
}

TEST_F(ComparePageTest, ShowsTheSystemsOfTheDocumentsLanguage) {
    import_two_systems();
    document.set_language("ru");
    settle();
    EXPECT_THAT(names(), IsEmpty());

    document.set_language("en");
    settle();
    EXPECT_EQ(bleu_scores().front(), "100.00");
}

} // namespace
} // namespace verbena
