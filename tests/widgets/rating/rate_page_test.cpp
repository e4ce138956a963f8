#include "actions/corpora/projects.h"
#include "comparing/state/figure_table.h"
#include "pages/compare/compare_page.h"
#include "pages/rate/rate_page.h"
#include "ratings/rating_records.h"
#include "support/support.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"

#include <QApplication>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>
#include <QTextEdit>

namespace verbena {
namespace {

using testing::ElementsAre;

Project project_to_rate(const fs::path& folder) {
    Corpus corpus = sample_corpus();
    std::erase_if(corpus, [](const Entry& entry) { return entry.triples.size() != 2; });
    corpus.resize(2);
    std::vector<System> systems{{.name = "plain", .language = "en"}, {.name = "spaced", .language = "en"}};
    for (const Entry& entry : corpus) {
        systems[0].outputs[entry.id].text = "Dŵr c'hoar one.";
        systems[1].outputs[entry.id].text = "Dŵr c'hoar two .";
    }
    return Project::create(folder, corpus, systems);
}

class RatePageTest : public testing::Test {
protected:
    void SetUp() override {
        document.set_language("en");
        show_page(page);
        trigger(page, "rate.by_criteria");
    }

    /// Each key goes wherever the focus is by then.
    static void press(std::initializer_list<const char*> keys) {
        for (const char* name : keys) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        }
    }

    static void score_all() {
        press({"9", "0", "Return", "8", "Return", "Up", "Return", "0", "Return", "7", "Return"});
    }

    QString shown_text() const { return child<QTextEdit>(page, "rate.text").toPlainText(); }
    std::vector<Rating> ratings() const { return read_ratings(document.project().writings(ItemKind::ratings)); }

    TemporaryFolder folder;
    Tasks tasks;
    Document document{project_to_rate(folder / "project"), tasks};
    RatePage page{document};
};

TEST_F(RatePageTest, ScoresByKeyboardAndRedoesAnEarlierItem) {
    const QString first = shown_text();
    score_all();
    EXPECT_THAT((QStringList{first, shown_text()}),
                testing::UnorderedElementsAre("Dŵr c'hoar one.", "Dŵr c'hoar two."));
    EXPECT_THAT(ratings().at(0).scores.values, ElementsAre(90, 8, 55, 0, 7));

    press({"Alt+Left", "4", "Ctrl+Return"});
    ASSERT_EQ(ratings().size(), 1);
    EXPECT_EQ(ratings()[0].scores[Criterion::data_coverage], 4);
    EXPECT_NE(shown_text(), first);

    document.undo();
    EXPECT_EQ(shown_text(), first);
    EXPECT_EQ(child<QLineEdit>(page, "rate.data_coverage").text(), "90");
}

TEST_F(RatePageTest, MarksWordsForATripleAndOmissionsOnIt) {
    press({"F2", "Right", "2", "W", "1", "O"});
    const Rating rating = ratings().at(0);
    ASSERT_EQ(rating.mistakes.size(), 2);
    EXPECT_EQ(rating.mistakes[0], (Mistake{.triple = 0}));
    EXPECT_EQ(rating.mistakes[1].words.of(rating.item.text), "c'hoar");
    EXPECT_EQ(rating.mistakes[1].triple, 1);
    EXPECT_THAT(column_of(child<QTableView>(page, "rate.triples"), 4), ElementsAre("Omission", "Wrong fact"));

    press({"Del", "Esc", "5", "Return"});
    EXPECT_THAT(ratings().at(0).mistakes, ElementsAre(Mistake{.triple = 0}));
    EXPECT_EQ(ratings().at(0).scores[Criterion::data_coverage], 5);
}

TEST_F(RatePageTest, ChoosesAOrBAndGoesOn) {
    trigger(page, "rate.by_preference");
    const std::string chosen = shown_text().toStdString();
    press({"A"});
    const Rating rating = ratings().at(0);
    EXPECT_EQ(rating.preference == Preference::first ? rating.item.text : rating.item.rival, chosen);
    press({"N"});
    EXPECT_EQ(ratings().size(), 2);
}

TEST_F(RatePageTest, ResumesAndOutlivesItsEntries) {
    score_all();
    const RatePage later(document);
    EXPECT_EQ(child<QTextEdit>(later, "rate.text").toPlainText(), shown_text());
    for (int left = 2; left > 0; --left) {
        document.apply({.title = Message(phrase("Delete")), .changes = {RemoveEntry{document.corpus().front().id}}});
    }
    EXPECT_TRUE(child<QWidget>(page, "nothing_to_rate").isVisible());
}

TEST_F(RatePageTest, ResultsShowOnCompareAndOpenTheirEntries) {
    score_all();
    ComparePage compare(document);
    show_page(compare);
    write_file(folder / "r.csv", "entry,system,rater,fluency\n1,plain,Rhys,10\n1,spaced,Rhys,20\n");
    with_file_dialog({folder / "r.csv"}, [&compare] { trigger(compare, "compare.import_ratings"); });
    auto& table = child<FigureTable>(compare, "ratings_table");
    ASSERT_TRUE(wait_until([&] { return table.isVisible() && column_of(table, 0).size() == 2 && compare.is_ready(); }));
    EXPECT_THAT(column_of(table, 2), testing::UnorderedElementsAre("1", "2"));

    table.setCurrentIndex(table.model()->index(0, 1));
    QTest::keyClick(&table, Qt::Key_Return);
    const auto& tabs = child<QTabWidget>(compare, "compare_tabs");
    EXPECT_EQ(tabs.tabText(tabs.currentIndex()), "Side by side");
}

} // namespace
} // namespace verbena
