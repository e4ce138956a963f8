#include "actions/corpora/projects.h"
#include "desk_fixture.h"
#include "widget_support/page_support.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace verbena {
namespace {

using DeskToolsTest = DeskFixture;

TEST_F(DeskToolsTest, OffersAFixAfterMovingOnAndMakesItAsOneUndoStep) {
    select_words("Corcaig");
    type("Corcaigh");
    press("Ctrl+Return");
    EXPECT_EQ(label("fix_offer"), "“Corcaig” → “Corcaigh” fits 2 more texts about Cork");

    press("Ctrl+I");
    const QDialog& fix = dialog("fix_dialog");
    EXPECT_EQ(column_of(child<QTableView>(fix, "fix_rows"), 0), QStringList{"2"});
    EXPECT_EQ(column_of(child<QTableView>(fix, "fix_forms"), 3), QStringList{"Rugadh Ana i gCorcaigh."});
    EXPECT_TRUE(child<QLabel>(fix, "fix_status").text().startsWith("Ticked: 1 of 2."));
    child<QTableView>(fix, "fix_forms").setFocus();
    press("Space");
    press("Return");
    wait_for_page();
    EXPECT_EQ(stored(1).words(), "Tá Corcaigh 5\u00A0km ar fad.");
    EXPECT_EQ(stored(2).words(), "Rugadh Ana i gCorcaigh.");

    press("Ctrl+Z");
    EXPECT_EQ(stored(1).state(), ReviewState::unreviewed);
    EXPECT_EQ(stored(2).state(), ReviewState::unreviewed);
    EXPECT_EQ(stored(0).state(), ReviewState::approved);
}

TEST_F(DeskToolsTest, SuggestsASentenceThatWasJustApproved) {
    go_to(1);
    select_words("Corcaig");
    type("Cork");
    press("Ctrl+Return");
    go_to(3);
    press("Alt+1");
    EXPECT_EQ(editor().content(), "Tá Vela 7\u00A0km ar fad.");
}

TEST_F(DeskToolsTest, AddsTheSelectionToTheGlossaryAndSuggestsIt) {
    select_words("Corcaig");
    press("Ctrl+G");
    const QDialog& glossary = dialog("glossary_dialog");
    EXPECT_EQ(child<QComboBox>(glossary, "term_english").currentText(), "Cork");
    child<QLineEdit>(glossary, "term_translation").setText("Corcaigh");
    press("Return");
    wait_for_page();
    EXPECT_EQ(rows_of("suggestions"), QStringList{"Corcaigh"});
    press("Alt+1");
    EXPECT_EQ(editor().content(), "Tá 900 duine ag Corcaigh.");
}

TEST_F(DeskToolsTest, HasAModelsSuggestionReadyForTheNextText) {
    press("Ctrl+Shift+M");
    choose(child<QComboBox>(dialog("helping_model"), "model"), "Rule-based");
    press("Return");
    wait_for_page();
    ASSERT_EQ(rows_of("suggestions").size(), 1);
    EXPECT_TRUE(rows_of("suggestions").front().contains("500"));

    const QStringList first = rows_of("suggestions");
    trigger(window, "correct.next");
    ASSERT_EQ(rows_of("suggestions").size(), 1);
    EXPECT_NE(rows_of("suggestions"), first);
}

TEST_F(DeskToolsTest, GoesFromTwoOutputFilesToAnExportedCorpus) {
    open_corpus(R"(<benchmark><entries><entry category="City" eid="1">
        <modifiedtripleset><mtriple>Vela | length | 7</mtriple></modifiedtripleset><lex lid="Id1">Vela is 7 km long.</lex>
        </entry></entries></benchmark>)");
    ASSERT_TRUE(on_page<QWidget>("no_texts").isVisible());
    write_file(folder / "ga" / "baseline.txt", "Tá Vela 9 km.\n");
    write_file(folder / "english.txt", "Vela measures 7 km.\n");

    trigger(window, "correct.start");
    const QDialog& start = dialog("start_correcting");
    type(QString::fromStdString(folder / "ga" / "baseline.txt"));
    child<QComboBox>(start, "start_english").setCurrentText(QString::fromStdString(folder / "missing.txt"));
    press("Return");
    EXPECT_TRUE(child<QLabel>(start, "start_failure").text().contains("missing.txt"));
    child<QComboBox>(start, "start_english").setCurrentText(QString::fromStdString(folder / "english.txt"));
    press("Return");
    wait_for_page();
    EXPECT_EQ(document().language(), "ga");
    EXPECT_EQ(on_page<MarkedText>("english").content(), "Vela measures 7 km.");

    press("F8");
    type("7");
    press("Ctrl+Return");
    trigger(window, "correct.export");
    dialog("export_dialog").accept();
    auto& destination = child<QFileDialog>(window, "export_destination");
    destination.selectFile(QString::fromStdString(folder / "out.xml"));
    static_cast<QDialog&>(destination).accept();
    settle();
    const Corpus exported = load_corpus(std::array{folder / "out.xml"}, BadFiles::fail, {});
    EXPECT_THAT(references_of(exported.at(0), "ga"), testing::ElementsAre("Tá Vela 7 km."));
    EXPECT_THAT(references_of(exported.at(0), "en"), testing::ElementsAre("Vela measures 7 km."));
}

} // namespace
} // namespace verbena
