#include "actions/prompting/dictionaries.h"
#include "pages/prompts/dictionary_pane.h"
#include "window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class DictionaryEditing : public WindowFixture {
protected:
    void SetUp() override {
        window().show_page(PageId::prompts);
        document().set_language("cy");
        trigger(window(), "prompts.dictionary_tab");
        settle();
        table().setFocus();
    }

    QTableView& table() const { return on_page<QTableView>("dictionary"); }

    /// Each row as `term=translation`.
    std::vector<std::string> rows() const {
        std::vector<std::string> rows;
        for (int row = 0; row < table().model()->rowCount(); ++row) {
            const QModelIndex term = table().model()->index(row, 0);
            rows.push_back((term.data().toString() + '=' + term.siblingAtColumn(1).data().toString()).toStdString());
        }
        return rows;
    }

    void go_to_row(int row) const { table().setCurrentIndex(table().model()->index(row, 0)); }

    static void type_translation(const QString& text) {
        for (const QChar letter : text) {
            type_text(*QApplication::focusWidget(), letter);
        }
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(&table(), Qt::Key_V, Qt::ControlModifier);
        settle();
    }
};

TEST_F(DictionaryEditing, TypingGoesDownTheMissingTermsAndIsSaved) {
    choose(on_page<QComboBox>("dictionary_state"), "Missing only");
    go_to_row(0);
    type_translation("Dinas");
    type_translation("prifddinas");
    EXPECT_THAT(rows(),
                ElementsAre("City=Dinas", "capital=prifddinas", "mayor=", "currency=", "note=", "river=", "Food="));
    EXPECT_EQ(dictionary_of(stored(), "cy").find("capital")->text, "prifddinas");
    EXPECT_THAT(on_page<QLabel>("dictionary_summary").text().toStdString(), HasSubstr("2 of the corpus's 7"));

    on_page<QLineEdit>("dictionary_search").setText("C");
    EXPECT_THAT(rows(), ElementsAre("currency="));
}

TEST_F(DictionaryEditing, UndoComesBackToTheDictionaryAndItsLanguage) {
    go_to_row(0);
    type_translation("Dinas");
    document().set_language("ru");
    EXPECT_EQ(rows().front(), "City=");
    trigger(window(), "prompts.template_tab");
    document().undo();
    EXPECT_EQ(document().language(), "cy");
    EXPECT_TRUE(table().isVisible());
    EXPECT_THAT(stored().writings(ItemKind::dictionary), testing::IsEmpty());
}

TEST_F(DictionaryEditing, PastesTwoColumnsByTermAndOneByPlace) {
    paste("river\tafon, nant\r\nshoe size\tmaint\r\n");
    go_to_row(1);
    paste("prifddinas\r\nmaer, y\r\n");
    EXPECT_THAT(rows(), ElementsAre("City=", "capital=prifddinas", "mayor=maer, y",
                                    "currency=", "note=", "river=afon, nant", "Food=", "shoe size=maint"));
    go_to_row(7);
    paste("un\ndau");
    EXPECT_THAT(banner().toStdString(), HasSubstr("Select the row"));
    QTest::keyClick(&table(), Qt::Key_Delete);
    EXPECT_EQ(rows().size(), 7);
}

TEST_F(DictionaryEditing, AMachinesTranslationIsMarkedUntilItIsAccepted) {
    const TermTranslation guess{.term = "river", .text = "afon", .is_machine = true};
    document().apply(put_translations(document().project(), "cy", {&guess, 1}, Message(phrase("Fill"))));
    choose(on_page<QComboBox>("dictionary_state"), "Filled by a model");
    EXPECT_THAT(rows(), ElementsAre("river=afon"));
    go_to_row(0);
    QTest::keyClick(&table(), Qt::Key_Return);
    type_translation("");
    EXPECT_TRUE(dictionary_of(stored(), "cy").find("river")->is_machine);
    trigger(window(), "dictionary.accept");
    EXPECT_FALSE(dictionary_of(stored(), "cy").find("river")->is_machine);
}

TEST_F(DictionaryEditing, ATranslatedPromptLeadsToTheDictionaryAndThenUsesIt) {
    trigger(window(), "prompts.template_tab");
    document().set_prompt_name("interno-simple-translated");
    on_page<QWidget>("no_dictionary").findChild<QPushButton*>()->click();
    ASSERT_TRUE(table().isVisible());

    write_file(folder() / "in.csv", "mayor,maer\n");
    on_page<DictionaryPane>("dictionary_pane").import_files({folder() / "in.csv"});
    settle();
    on_page<DictionaryPane>("dictionary_pane").export_to(folder() / "out.json");
    settle();
    EXPECT_THAT(read_file(folder() / "out.json"), HasSubstr(R"("mayor": "maer")"));

    trigger(window(), "prompts.template_tab");
    EXPECT_THAT(on_page<QPlainTextEdit>("prompt_preview").toPlainText().toStdString(),
                HasSubstr("{ Vela | maer | Ana Lind }"));
    EXPECT_EQ(on_page<QLabel>("untranslated").text(), "Not in the dictionary: capital, currency");
}

TEST_F(DictionaryEditing, AFillThatFailsSaysWhyAndCanBeTriedAgain) {
    const ScopedVariable offline("HF_HUB_OFFLINE", "1");
    trigger(window(), "dictionary.fill");
    const auto& dialog = child<QWidget>(window(), "fill_dialog");
    EXPECT_THAT(child<QLabel>(dialog, "command").text().toStdString(), HasSubstr("--lang cy --model facebook/nllb"));
    child<QPushButton>(dialog, "accept").click();
    settle();
    EXPECT_THAT(banner().toStdString(), HasSubstr("nllb"));
    EXPECT_TRUE(child<QAction>(window(), "dictionary.fill").isEnabled());
}

} // namespace
} // namespace verbena
