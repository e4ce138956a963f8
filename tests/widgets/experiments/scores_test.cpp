#include "compare_fixture.h"
#include "document/new_systems.h"
#include "document/qt_text.h"
#include "pages/compare/entry_texts_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSignalSpy>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int bleu_column = ScoreTableModel::first_metric_column;
constexpr int ter_column = bleu_column + 2;

ChangeSet with_other_references(Entry entry) {
    entry.texts = {{.language = "en", .content = "Something quite different is said here today."}};
    return {.title = Message(phrase("Edit texts")), .changes = {PutEntry{.entry = std::move(entry)}}};
}

std::vector<double> numbers_in(const QAbstractItemView& view, int column) {
    std::vector<double> numbers;
    for (const QString& cell : column_of(view, column)) {
        numbers.push_back(cell.toDouble());
    }
    return numbers;
}

TEST_F(ComparePageTest, ScoresAsTheScoreActionDoesAndMarksTheBest) {
    import_two_systems();
    const ScoreReport expected = score(line_up(document.corpus(), document.project().systems(), "en").request, {});

    EXPECT_THAT(bleu_scores(), ElementsAre(QString::number(expected.systems[0].scores[0].total(), 'f', 2), "100.00"));
    EXPECT_EQ(summary(), QString("%1 entries scored against the references in English.").arg(test_set.size()));
    const QModelIndex best = table->model()->index(1, ter_column);
    EXPECT_EQ(best.data(Qt::AccessibleTextRole).toString(), "0.00, the best");
    EXPECT_TRUE(best.data(ScoreTableModel::best_role).isValid());
    EXPECT_FALSE(best.siblingAtRow(0).data(ScoreTableModel::best_role).isValid());
    EXPECT_TRUE(best.data(Qt::ToolTipRole).toString().contains(to_qt(expected.systems[1].scores[2].signature())));
}

TEST_F(ComparePageTest, SortsByValueAndKeepsHiddenSystemsLast) {
    import_two_systems();
    table->sortByColumn(bleu_column, Qt::DescendingOrder);
    EXPECT_THAT(names(), ElementsAre("perfect", "clipped"));

    table->selectRow(0);
    trigger(page, "compare.hide");
    settle();
    EXPECT_THAT(names(), ElementsAre("clipped", "perfect"));
    EXPECT_EQ(bleu_scores().back(), "");
}

TEST_F(ComparePageTest, ASystemKeepsItsColourWhenAnotherGoes) {
    import_two_systems();
    const auto& chart = child<BarChart>(page, "size_chart");
    const std::size_t color = chart.bars().rows.at(1).color;

    table->selectRow(0);
    trigger(page, "compare.remove");
    settle();

    ASSERT_EQ(chart.bars().rows.size(), 1);
    EXPECT_EQ(chart.bars().rows[0].color, color);
}

TEST_F(ComparePageTest, StartsWithTheDocumentsProfileAndHiddenSystems) {
    import_two_systems();
    document.set_scoring({.rules = {.profile = Profile::sacrebleu}, .hidden = {"en/clipped"}});

    ComparePage other(document);
    show_page(other);
    settle();

    EXPECT_EQ(child<QComboBox>(other, "profile").currentText(), "Score as sacreBLEU");
    EXPECT_THAT(column_of(child<QTableView>(other, "scores"), bleu_column), ElementsAre("", "100.00"));
}

TEST_F(ComparePageTest, ShowsOnlyTheScoresOfTheLastProfileChosen) {
    import_two_systems();
    auto& profile = child<QComboBox>(page, "profile");
    const QStringList first = column_of(*table, ter_column);

    choose(profile, "Score as sacreBLEU");
    settle();
    EXPECT_NE(column_of(*table, ter_column), first);

    for (const char* choice : {"Score as WebNLG 2023", "Score as sacreBLEU", "Score as WebNLG 2023"}) {
        choose(profile, choice);
    }
    EXPECT_THAT(column_of(*table, ter_column), ElementsAre("", ""));
    settle();
    EXPECT_EQ(column_of(*table, ter_column), first);
}

TEST_F(ComparePageTest, FollowsAnEditedReferenceOnlyOnceItIsInView) {
    import_two_systems();
    const QSignalSpy started(&tasks, &Tasks::started);

    page.hide();
    document.apply(with_other_references(test_set.front()));
    EXPECT_EQ(started.size(), 0);

    page.show();
    settle();
    EXPECT_LT(bleu_scores().back().toDouble(), 100);
    document.undo();
    settle();
    EXPECT_EQ(bleu_scores().back(), "100.00");
}

TEST_F(ComparePageTest, IgnoresEditsThatCannotChangeAScore) {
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
    EXPECT_THAT(summary().toStdString(), HasSubstr("no entry in common"));

    table->model()->setData(table->model()->index(2, 0), Qt::Unchecked, Qt::CheckStateRole);
    settle();
    EXPECT_EQ(bleu_scores().at(1), "100.00");
}

TEST_F(ComparePageTest, ShowsTheSystemsOfTheDocumentsLanguage) {
    import_two_systems();
    document.set_language("ru");
    settle();
    EXPECT_THAT(names(), IsEmpty());

    document.set_language("en");
    settle();
    EXPECT_EQ(bleu_scores().back(), "100.00");
}

TEST_F(ComparePageTest, ABarOpensItsEntriesWorstFirst) {
    import_two_systems();
    trigger(page, "compare.show_categories");
    auto& chart = child<BarChart>(page, "category_chart");
    const std::string category = chart.bars().groups.at(1).toStdString();

    click_bar(chart, 0, 1);

    const auto& entries = child<QTableView>(page, "ranked_entries");
    EXPECT_TRUE(entries.isVisible());
    EXPECT_EQ(document.filter().filters.category, category);
    EXPECT_EQ(entries.model()->rowCount(), std::ranges::count(test_set, category, &Entry::category));
    const std::vector<double> scores = numbers_in(entries, RankedEntriesModel::score_column);
    EXPECT_TRUE(std::ranges::is_sorted(scores));
    const auto& texts = child<QTableView>(page, "texts");
    const qsizetype clipped = column_of(texts, EntryTextsModel::source_column).indexOf("clipped");
    EXPECT_EQ(column_of(texts, EntryTextsModel::first_metric_column).at(clipped).toDouble(), scores.front());
}

TEST_F(ComparePageTest, SharesTheSelectedEntryAndSortsBySpread) {
    import_two_systems();
    document.select(test_set[3].id);
    trigger(page, "compare.show_outputs");
    auto& entries = child<QTableView>(page, "ranked_entries");
    const auto& texts = child<QTableView>(page, "texts");
    EXPECT_EQ(entries.currentIndex().row(), 3);
    EXPECT_EQ(column_of(texts, EntryTextsModel::text_column).back(), to_qt(references_of(test_set[3], "en").front()));

    entries.selectRow(5);
    EXPECT_EQ(document.selected_entry()->id, test_set[5].id);

    entries.sortByColumn(RankedEntriesModel::spread_column, Qt::DescendingOrder);
    const std::vector<double> spreads = numbers_in(entries, RankedEntriesModel::spread_column);
    EXPECT_TRUE(std::ranges::is_sorted(spreads, std::greater()));
    EXPECT_GT(spreads.front(), spreads.back());
}

} // namespace
} // namespace verbena
