#include "controls/text_table.h"
#include "corpus/text_sources.h"
#include "corpus_editing.h"
#include "translating/share_histogram.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace verbena {
namespace {

class Layers : public CorpusEditing {
protected:
    /// Gives the last entry a second English text, and translations of both at the places 2 and 3.
    void translate_last_entry() const {
        document().edit_entry(entry(2).id, phrase("Translate"), [](Entry& last) {
            last.texts.push_back({.language = "en", .content = "The Ural flows by Orsk, a city."});
            add_translation(last, 0, {.language = "ga", .content = "Tá Orsk ar an Ural.", .layer = "nllb"});
            add_translation(last, 1, {.language = "ga", .content = "Tá an Ural.", .layer = "nllb"});
        });
        document().set_language("ga");
        document().select(entry(2).id);
        settle();
    }

    QString note(int index) const { return on_page<QLabel>(QStringLiteral("note_%1").arg(index)).text(); }
};

TEST_F(Layers, TypingInAMachinesTextMakesOneCorrectionInTheSameRow) {
    translate_last_entry();
    EXPECT_EQ(note(2), "Layer nllb · From “Orsk is on the Ural.”");
    auto& editor = on_page<TextEditor>("text_2");
    editor.setFocus();
    editor.moveCursor(QTextCursor::End);
    for (const char* typed : {" Is", " ea."}) {
        type_text(editor, typed);
        document().finish_edits();
    }
    ASSERT_EQ(entry(2).texts.size(), 5);
    EXPECT_EQ(entry(2).texts[2].content, "Tá Orsk ar an Ural.");
    EXPECT_EQ(entry(2).texts[4].content, "Tá Orsk ar an Ural. Is ea.");
    EXPECT_TRUE(note(2).contains("Corrects “Tá Orsk ar an Ural.”"));

    trigger(window(), "corpus.reject_text");
    EXPECT_EQ(stored().corpus().back().texts.at(4).rejection, Rejection::manual);
    EXPECT_TRUE(note(2).startsWith("Rejected"));
    trigger(window(), "corpus.reject_text");
    trigger(window(), "corpus.remove_text");
    EXPECT_EQ(editor.content(), "Tá Orsk ar an Ural.");
    EXPECT_EQ(entry(2).texts.at(2).rejection, Rejection::none);
}

TEST_F(Layers, FilterTheEntryList) {
    translate_last_entry();
    QTest::mouseClick(&on_page<QWidget>("more_filters"), Qt::LeftButton);
    choose(on_page<QComboBox>("layer_filter"), "In layer nllb");
    EXPECT_THAT(document().visible(), testing::ElementsAre(2));
    choose(on_page<QComboBox>("state_filter"), "With rejected texts");
    EXPECT_THAT(document().visible(), testing::IsEmpty());
}

TEST_F(Layers, TheFilterShowsWhatADraggedThresholdDropsAndRejectsItInOneStep) {
    translate_last_entry();
    trigger(window(), "corpus.filter");
    auto& table = on_page<TextTable>("dropped_texts");
    ASSERT_TRUE(wait_until([&] { return table.model()->rowCount() == 1; }));
    EXPECT_EQ(table.model()->index(0, 2).data().toString(), "Tá an Ural.");
    EXPECT_EQ(table.model()->index(0, 3).data().toString(), "The Ural flows by Orsk, a city.");
    EXPECT_FALSE(on_page<QWidget>("lone_histogram").isVisible());

    settle();
    auto& histogram = on_page<ShareHistogram>("entry_histogram");
    const auto at = [&](double share) { return QPoint(qRound(histogram.x_of(share)), histogram.height() / 2); };
    QTest::mousePress(&histogram, Qt::LeftButton, {}, at(0.5));
    QTest::mouseMove(&histogram, at(0.2));
    QTest::mouseRelease(&histogram, Qt::LeftButton, {}, at(0.2));
    EXPECT_DOUBLE_EQ(on_page<QDoubleSpinBox>("entry_threshold").value(), 0.2);
    EXPECT_EQ(table.model()->rowCount(), 0);
    EXPECT_FALSE(on_page<QPushButton>("corpus.apply_filter.button").isEnabled());

    on_page<QDoubleSpinBox>("entry_threshold").setValue(0.5);
    trigger(window(), "corpus.apply_filter");
    ASSERT_TRUE(wait_until([&] { return on_page<QLabel>("survey_summary").text().contains("and rejected: 1 of 2"); }));
    EXPECT_EQ(entry(2).texts.at(3).rejection, Rejection::filter);

    document().select(entry(0).id);
    table.selectRow(0);
    QTest::keyClick(&table, Qt::Key_Return);
    EXPECT_EQ(document().selected_position(), 2);
    EXPECT_TRUE(on_page<TextEditor>("text_3").isVisible());
    document().undo();
    EXPECT_EQ(entry(2).texts.at(3).rejection, Rejection::none);
}

TEST_F(Layers, TranslatingRunsInTheBackgroundAndIsOneStep) {
    document().set_language("en");
    const Corpus before = document().corpus();
    trigger(window(), "corpus.translate");
    const auto& dialog = child<QDialog>(window(), "translate_dialog");
    auto& start = child<QPushButton>(dialog, "accept");
    EXPECT_FALSE(start.isEnabled());
    child<QComboBox>(dialog, "target_language").setCurrentText("Irish");
    choose(child<QComboBox>(dialog, "model"), "Another model…");
    child<QLineEdit>(dialog, "model_name").setText(test_data("models/nllb").c_str());
    child<QLineEdit>(dialog, "layer").setText("original");
    EXPECT_FALSE(start.isEnabled());
    child<QLineEdit>(dialog, "layer").clear();
    start.click();

    ASSERT_TRUE(wait_until([this] { return document().language() == "ga"; }));
    EXPECT_EQ(entry(2).texts.at(1).layer, "nllb");
    document().undo();
    EXPECT_EQ(document().corpus(), before);
}

TEST_F(Layers, AFileIsAddedAsOne) {
    write_file(folder() / "opus.xml", R"(<benchmark><entries><entry category="City" eid="Id3"><modifiedtripleset>
        <mtriple>Orsk | river | Ural</mtriple></modifiedtripleset><lex lang="cy">Mae Orsk ar lan Ural.</lex>
        </entry></entries></benchmark>)");
    window().workspace().take_as_layer({folder() / "opus.xml"});
    ASSERT_TRUE(wait_until([this] { return window().findChild<QDialog*>("import_dialog") != nullptr; }));
    EXPECT_EQ(child<QLineEdit>(window(), "import_layer").text(), "opus");
    child<QPushButton>(window(), "import_accept").click();
    ASSERT_TRUE(wait_until([this] { return entry(2).texts.size() == 2; }));
    EXPECT_EQ(entry(2).texts[1].layer, "opus");
}

} // namespace
} // namespace verbena
