#include "corpus_editing.h"
#include "editors/triple_editor.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace verbena {
namespace {

class EntryEditing : public CorpusEditing {
protected:
    enum Tab : std::uint8_t { table_tab, lines_tab, links_tab, history_tab };

    void show_tab(Tab tab) const { on_page<QTabBar>("corpus_tabs").setCurrentIndex(tab); }

    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(&triples(), Qt::Key_V, Qt::ControlModifier);
    }

    TripleEditor& type_at_end_of_lines(const QString& text) const {
        show_tab(lines_tab);
        auto& editor = on_page<TripleEditor>("triple_lines");
        editor.setFocus();
        QTest::keyClick(&editor, Qt::Key_End, Qt::ControlModifier);
        type_text(editor, text);
        settle();
        return editor;
    }

    std::string stored_predicates() const {
        const Project project = stored();
        std::string predicates;
        for (const Triple& triple : project.corpus()[0].triples) {
            predicates += (predicates.empty() ? "" : " ") + triple.predicate;
        }
        return predicates;
    }
};

TEST_F(EntryEditing, MarksTextsStaleUntilTheyAreConfirmed) {
    EXPECT_FALSE(on_page<QWidget>("stale_0").isVisible());
    set_cell(0, 2, "Nova");
    ASSERT_TRUE(on_page<QWidget>("stale_0").isVisible());
    trigger(on_page<QWidget>("stale_0"), "confirm_text");
    EXPECT_FALSE(on_page<QWidget>("stale_0").isVisible());
    EXPECT_FALSE(stored().corpus()[0].texts[0].is_stale);
    EXPECT_TRUE(stored().corpus()[0].texts[1].is_stale);
    trigger(window(), "corpus.confirm_texts");
    EXPECT_FALSE(stored().corpus()[0].texts[1].is_stale);
}

TEST_F(EntryEditing, AddsDuplicatesAndDeletesEntries) {
    trigger(window(), "corpus.add_entry");
    paste("Dŵr\tcolour\tBlue\r\n");
    EXPECT_THAT(entry(1).triples, testing::ElementsAre(Triple{"Dŵr", "colour", "Blue"}));
    EXPECT_EQ(entry(1).category, "City");

    trigger(window(), "corpus.duplicate_entry");
    EXPECT_EQ(document().selected_position(), 2);
    EXPECT_EQ(entry(2).triples, entry(1).triples);
    trigger(window(), "corpus.delete_entry");
    EXPECT_EQ(document().selected_entry()->category, "Food");
    EXPECT_EQ(stored().corpus().size(), 4);
}

TEST_F(EntryEditing, FilesOneEntryOrAllThatAreListed) {
    trigger(window(), "corpus.file_entries");
    child<QComboBox>(window(), "filing_category").setCurrentText("Town");
    child<QPushButton>(window(), "accept").click();
    EXPECT_EQ(entry(0).category, "Town");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    search("the");
    trigger(window(), "corpus.file_entries");
    choose(child<QComboBox>(window(), "filing_entries"), "All that are listed (2 entries)");
    choose(child<QComboBox>(window(), "filing_subset"), "Dev");
    child<QPushButton>(window(), "accept").click();
    settle();
    EXPECT_EQ(entry(0).subset, Subset::dev);
    EXPECT_EQ(entry(1).subset, Subset::unassigned);
    EXPECT_EQ(entry(2).subset, Subset::dev);
    EXPECT_EQ(entry(2).category, "City");
}

TEST_F(EntryEditing, AddsEditsAndRemovesLinks) {
    auto& links = on_page<QTableView>("links");
    document().set_language("cy");
    trigger(window(), "corpus.add_link");
    type_text(*links.indexWidget(links.currentIndex()), "Fela");
    document().finish_edits();
    EXPECT_THAT(entry(0).links, testing::ElementsAre(Link{{"Vela", "sameAs", "Fela"}, "en2cy"}));

    links.setCurrentIndex(links.model()->index(0, 0));
    trigger(window(), "corpus.remove_link");
    EXPECT_THAT(entry(0).dbpedia_links, testing::IsEmpty());
    EXPECT_EQ(entry(0).links.size(), 1);
}

TEST_F(EntryEditing, CompletesTheCorpussNames) {
    QAbstractItemView& offers = *type_in_cell(0, 2, "a lin").completer()->popup();
    ASSERT_EQ(offers.model()->rowCount(), 1);
    QTest::keyClick(&offers, Qt::Key_Down);
    QTest::keyClick(&offers, Qt::Key_Return);
    settle();
    EXPECT_EQ(entry(0).triples[0].object, "Ana_Lind");
    EXPECT_EQ(type_in_cell(0, 1, "RI").completer()->currentCompletion(), "river");
}

TEST_F(EntryEditing, MovesDroppedTriplesWithoutMakingTextsStale) {
    QAbstractItemModel& model = *triples().model();
    const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0, 1)}));
    ASSERT_TRUE(model.dropMimeData(dragged.get(), Qt::MoveAction, 2, 0, {}));
    EXPECT_EQ(stored_predicates(), "mayor capital currency");
    EXPECT_EQ(triples().currentIndex().row(), 1);
    EXPECT_FALSE(entry(0).texts[0].is_stale);
}

TEST_F(EntryEditing, PastesRowsOrACellButNoBadRow) {
    triples().setCurrentIndex(triples().model()->index(0, 1));
    paste("Subject\tPredicate\tObject\nAlba\tmotto\t\"\"\"Up\"\"\"\nAlba\tsum\t'=1+1\n");
    EXPECT_EQ(entry(0).triples[1].object, "\"Up\"");
    EXPECT_EQ(entry(0).triples[2].object, "=1+1");
    paste("total\n");
    paste("Alba\tflag\tRed\nAlba\tanthem\n");
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("line 2"));
    EXPECT_EQ(stored_predicates(), "capital motto total mayor currency");
}

TEST_F(EntryEditing, KeepsLinesWithAMistakeUntilTheyAreRight) {
    EXPECT_THAT(type_at_end_of_lines("Alba | flag").annotation(3).toStdString(), testing::HasSubstr("subject"));
    document().select(entry(2).id);
    EXPECT_EQ(on_page<TripleEditor>("triple_lines").content(), "Orsk | river | Ural\n");
    document().select(entry(0).id);
    restart();
    EXPECT_EQ(stored_predicates(), "capital mayor currency");
    EXPECT_EQ(on_page<QTabBar>("corpus_tabs").tabText(lines_tab), "As text (draft)");

    type_at_end_of_lines(" | Red");
    show_tab(table_tab);
    EXPECT_EQ(stored_predicates(), "capital mayor currency flag");
    EXPECT_EQ(on_page<QTabBar>("corpus_tabs").tabText(lines_tab), "As text");
}

TEST_F(EntryEditing, UndoInLinesWithAMistakeTakesBackOnlyThose) {
    set_cell(0, 1, "seat");
    TripleEditor& editor = type_at_end_of_lines("oops");
    QTest::keyClick(&editor, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(editor.content(), testing::EndsWith("Mark\n"));
    EXPECT_EQ(stored_predicates(), "seat mayor currency");
}

TEST_F(EntryEditing, ShowsTheHistoryAndRestoresAVersion) {
    const Entry original = entry(0);
    set_cell(0, 2, "Nova");
    show_tab(history_tab);
    auto& history = on_page<QTableView>("history");
    ASSERT_EQ(history.model()->rowCount(), 2);
    EXPECT_THAT(history.model()->index(0, 3).data().toString().toStdString(), testing::HasSubstr("capital | Nova"));
    history.selectRow(0);
    EXPECT_FALSE(child<QAction>(window(), "corpus.restore").isEnabled());
    history.selectRow(1);
    trigger(window(), "corpus.restore");
    settle();
    EXPECT_EQ(entry(0), original);
    EXPECT_EQ(history.model()->rowCount(), 3);
}

} // namespace
} // namespace verbena
