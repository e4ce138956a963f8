#include "corpus_editing.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(CorpusEditing, SearchesTriplesTextsAndNumbers) {
    for (const char* words : {"ana lind", "ВЕЛА", "mae'r", "5 km", "dw\u0302r", "mark capital"}) {
        search(words);
        EXPECT_THAT(document().visible(), ElementsAre(0)) << words;
    }
    search("3");
    EXPECT_THAT(document().visible(), ElementsAre(2));
    EXPECT_EQ(on_page<QLabel>("title").text(), "Orsk");
    EXPECT_EQ(on_page<QLabel>("entry_count").text(), "1 of 3 entries");
}

TEST_F(CorpusEditing, CombinesFiltersAndOffersAWayBack) {
    choose(on_page<QComboBox>("category_filter"), "City");
    choose(on_page<QComboBox>("size_filter"), "1 triple");
    EXPECT_THAT(document().visible(), ElementsAre(2));
    search("soup");
    EXPECT_EQ(document().selected_entry(), nullptr);
    on_page<QPushButton>("show_all_entries.button").click();
    EXPECT_THAT(document().visible(), ElementsAre(0, 1, 2));
    EXPECT_EQ(on_page<QLineEdit>("search").text(), "");
}

TEST_F(CorpusEditing, ViewingChangesNothing) {
    for (const int row : {1, 2, 0}) {
        on_page<QTableView>("entries").selectRow(row);
        on_page<TextEditor>("text_0").setFocus();
        triples().setFocus();
        triples().setCurrentIndex(triples().model()->index(0, 2));
        triples().edit(triples().currentIndex());
    }
    restart();
    EXPECT_EQ(stored().undo_title(), std::nullopt);
}

TEST_F(CorpusEditing, KeepsNoBreakSpacesThroughAnEditAndACopy) {
    TextEditor& editor = append_to_text(" Yes.");
    QTest::keyClick(&editor, Qt::Key_Return);
    EXPECT_EQ(stored().corpus()[0].texts[0].content, "Vela lies 5\u00a0km from the sea. Yes.");
    editor.selectAll();
    editor.copy();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("5\u00a0km"));
}

TEST_F(CorpusEditing, ShowsMarkupAsTextAndCopiesFormulasAsText) {
    on_page<QTableView>("entries").selectRow(1);
    EXPECT_EQ(on_page<TextEditor>("text_0").toPlainText(), "<b>Soup</b> & {{x}}");
    triples().selectAll();
    QTest::keyClick(&triples(), Qt::Key_C, Qt::ControlModifier);
    const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
    EXPECT_EQ(copied.text(), "<b>Soup</b>\tnote\t'=1+1\n");
    EXPECT_THAT(copied.html().toStdString(), HasSubstr("&lt;b&gt;Soup"));
}

TEST_F(CorpusEditing, StoresTypingAtAPauseAndLeavesTheCaretAlone) {
    TextEditor& editor = append_to_text(" One ");
    EXPECT_EQ(child<QLabel>(window(), "save_state").text(), "Saving…");
    ASSERT_TRUE(wait_until([this] { return child<QLabel>(window(), "save_state").text() == "Saved"; }));
    EXPECT_THAT(stored().corpus()[0].texts[0].content, testing::EndsWith("sea. One"));
    type_text(editor, "two");
    EXPECT_THAT(editor.content(), testing::EndsWith("sea. One two"));
}

TEST_F(CorpusEditing, KeepsTypingWhenTheSelectionThePageOrTheWindowGoes) {
    append_to_text(" A");
    document().select(entry(2).id);
    EXPECT_THAT(entry(0).texts[0].content, testing::EndsWith("sea. A"));
    EXPECT_EQ(on_page<TextEditor>("text_0").content(), "Orsk is on the Ural.");

    type_in_cell(0, 2, "Or");
    window().show_page(PageId::splits);
    EXPECT_EQ(entry(2).triples[0].object, "Or");

    window().show_page(PageId::corpus);
    append_to_text(" B");
    restart();
    type_in_cell(0, 1, "lake");
    restart();
    EXPECT_EQ(entry(2).texts[0].content, "Orsk is on the Ural. B");
    EXPECT_EQ(entry(2).triples[0].predicate, "lake");
}

TEST_F(CorpusEditing, UndoKeyInAnEditorTakesBackTheTypingInOneStep) {
    TextEditor& editor = append_to_text(" Many words.");
    QTest::keyClick(&editor, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor.content(), "Vela lies 5\u00a0km from the sea.");
    EXPECT_FALSE(child<QAction>(window(), "edit.undo").isEnabled());
    EXPECT_EQ(child<QAction>(window(), "edit.redo").text(), "Redo “Edit text”");
}

TEST_F(CorpusEditing, AddsMovesAndRemovesTriples) {
    trigger(window(), "corpus.add_triple");
    type_text(*triples().indexWidget(triples().currentIndex()), "anthem");
    trigger(window(), "corpus.move_triple_up");
    EXPECT_EQ(stored().corpus()[0].triples[2], (Triple{"Alba", "anthem", "object"}));

    triples().setCurrentIndex(triples().model()->index(0, 0));
    EXPECT_FALSE(child<QAction>(window(), "corpus.move_triple_up").isEnabled());
    trigger(window(), "corpus.remove_triple");
    EXPECT_EQ(entry(0).triples.front().predicate, "mayor");
    EXPECT_EQ(triples().model()->rowCount(), 3);
}

TEST_F(CorpusEditing, RefusesCellsThatAFileCouldNotHold) {
    set_cell(0, 0, "A | B");
    EXPECT_THAT(banner().toStdString(), HasSubstr("Only an object"));
    set_cell(0, 2, "  ");
    EXPECT_THAT(banner().toStdString(), HasSubstr("needs a subject"));
    EXPECT_EQ(stored().undo_title(), std::nullopt);
    set_cell(0, 2, "\"A | B\"");
    EXPECT_EQ(entry(0).triples[0].object, "\"A | B\"");
}

TEST_F(CorpusEditing, KeepsAnEditedEntryListedThoughItNoLongerMatches) {
    search("river");
    set_cell(0, 1, "lake");
    EXPECT_THAT(document().visible(), ElementsAre(2));
    EXPECT_EQ(document().selected_position(), 2);
}

TEST_F(CorpusEditing, AddsAndRemovesATextInTheChosenLanguage) {
    choose(child<QComboBox>(window(), "language"), "Irish");
    trigger(window(), "corpus.add_text");
    ASSERT_TRUE(on_page<TextEditor>("text_3").hasFocus());
    type_text(on_page<TextEditor>("text_3"), "Dún Chaoín");
    document().finish_edits();
    EXPECT_THAT(references_of(entry(0), "ga"), ElementsAre("Dún Chaoín"));

    trigger(window(), "corpus.remove_text");
    EXPECT_THAT(references_of(entry(0), "ga"), testing::IsEmpty());
    EXPECT_EQ(entry(0).texts.size(), 3);
}

TEST_F(CorpusEditing, ShowsLinks) {
    EXPECT_EQ(on_page<QTableView>("links").model()->index(0, 2).data().toString(), "Альба");
}

TEST_F(CorpusEditing, UndoGoesToWhatChanged) {
    set_cell(0, 2, "Nova");
    search("soup");
    window().show_page(PageId::splits);
    EXPECT_EQ(child<QAction>(window(), "edit.undo").text(), "Undo “Edit triple”");
    QTest::keyClick(&on_page<QLineEdit>("search"), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(window().page(), PageId::corpus);
    EXPECT_EQ(document().selected_position(), 0);
    EXPECT_EQ(triples().model()->index(0, 2).data().toString(), "Vela");
    trigger(window(), "edit.redo");
    EXPECT_EQ(entry(0).triples[0].object, "Nova");
}

TEST_F(CorpusEditing, TakesInAnotherWritersChanges) {
    Entry changed = entry(0);
    changed.texts[0].content = "From elsewhere.";
    stored().apply({.title = Message(phrase("Edit")), .changes = {PutEntry{.entry = changed}}});
    EXPECT_TRUE(wait_until([this] { return on_page<TextEditor>("text_0").content() == "From elsewhere."; }));

    stored().apply({.title = Message(phrase("Remove")), .changes = {RemoveEntry{changed.id}}});
    ASSERT_TRUE(wait_until([this] { return on_page<QTableView>("entries").model()->rowCount() == 2; }));
    EXPECT_EQ(on_page<QLabel>("title").text(), "<b>Soup</b>");
}

TEST_F(CorpusEditing, ReportsAConflictAndKeepsTheTypedWords) {
    TextEditor& editor = append_to_text(" Mine.");
    Entry theirs = entry(0);
    theirs.triples[0].object = "Theirs";
    stored().apply({.title = Message(phrase("Edit")), .changes = {PutEntry{.entry = theirs}}});
    QTest::keyClick(&editor, Qt::Key_Return);
    EXPECT_NE(banner(), "");
    EXPECT_EQ(child<QLabel>(window(), "save_state").text(), "Not saved");

    ASSERT_TRUE(wait_until([this] { return entry(0).triples[0].object == "Theirs"; }));
    QTest::keyClick(&editor, Qt::Key_Return);
    EXPECT_THAT(stored().corpus()[0].texts[0].content, testing::EndsWith("Mine."));
    EXPECT_EQ(stored().corpus()[0].triples[0].object, "Theirs");
}

} // namespace
} // namespace verbena
