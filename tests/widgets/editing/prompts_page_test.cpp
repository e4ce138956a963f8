#include "charts/bar_chart.h"
#include "controls/text_table.h"
#include "editors/template_editor.h"
#include "tokenizers/tokenizer.h"
#include "window_fixture.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

namespace verbena {
namespace {

class PromptEditing : public WindowFixture {
protected:
    void SetUp() override {
        window().show_page(PageId::prompts);
        settle();
    }

    TemplateEditor& editor() const { return on_page<TemplateEditor>("template"); }
    std::string preview() const { return on_page<QPlainTextEdit>("prompt_preview").toPlainText().toStdString(); }

    void type_template(const QString& text) const {
        editor().setFocus();
        editor().selectAll();
        type_text(editor(), text);
        settle();
    }

    std::unique_ptr<Tokenizer> choose_small_vocabulary() const {
        const std::vector<std::string> texts(20, "Orsk river Ural");
        auto tokenizer = learn_tokenizer(texts, 200);
        tokenizer->save(folder() / "model");
        write_file(folder() / "model/config.json", R"({"model_type": "t5"})");
        auto& models = on_page<QComboBox>("token_model");
        models.addItem("mine", QString::fromStdString(folder() / "model"));
        choose(models, "mine");
        settle();
        return tokenizer;
    }
};

TEST_F(PromptEditing, FollowsTheSelectionAndTheLanguage) {
    document().select(entry(2).id);
    document().set_language("cy");
    EXPECT_EQ(preview(), document().prompt().prompt.render(entry(2), "cy").at(0));
    EXPECT_THAT(preview(), testing::HasSubstr("Orsk"));
    restart();
    EXPECT_THAT(stored().prompts(), testing::IsEmpty());
}

TEST_F(PromptEditing, EditingABuiltInMakesTheProjectsOwnCopy) {
    type_template("ŵ {{#triples}}{{object}} {{/triples}}{{category}}");
    EXPECT_EQ(preview(), "ŵ Vela Ana Lind Mark City");
    document().finish_edits();
    EXPECT_EQ(document().prompt_name(), "cuni-wue-copy");

    type_text(editor(), "!");
    restart();
    EXPECT_THAT(stored().prompts(), testing::ElementsAre(testing::Pair(
                                        "cuni-wue-copy", "ŵ {{#triples}}{{object}} {{/triples}}{{category}}!")));
    EXPECT_EQ(editor().content(), "ŵ {{#triples}}{{object}} {{/triples}}{{category}}!");
}

TEST_F(PromptEditing, TakesAKeyThatBringsSeveralLetters) {
    type_template("Say ");
    QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, "لا Вела 𝔸");
    QApplication::sendEvent(&editor(), &press);
    EXPECT_EQ(editor().content(), "Say لا Вела 𝔸");
}

TEST_F(PromptEditing, KeepsTypingWhenAnotherPromptIsChosen) {
    trigger(window(), "prompts.duplicate");
    type_template("mine");
    choose(on_page<QComboBox>("prompt_name"), "cuni-wue");
    EXPECT_EQ(editor().content(), built_in_prompt("cuni-wue")->text());
    EXPECT_EQ(stored().prompts().at("cuni-wue-copy"), "mine");
}

TEST_F(PromptEditing, UndoBringsBackADeletedPrompt) {
    type_template("mine");
    document().finish_edits();
    trigger(window(), "prompts.remove");
    EXPECT_EQ(document().prompt_name(), "cuni-wue");
    QTest::keyClick(&editor(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor().content(), "mine");
}

TEST_F(PromptEditing, UnderlinesAMistakeAtItsBytes) {
    type_template("Вела {{nonsense}} x");
    const auto is_underlined = [this](long offset) {
        return editor().SendScintilla(QsciScintilla::SCI_INDICATORALLONFOR, offset) != 0;
    };
    EXPECT_FALSE(is_underlined(7));
    EXPECT_TRUE(is_underlined(14));
    EXPECT_FALSE(is_underlined(22));
    EXPECT_THAT(editor().annotation(0).toStdString(), testing::HasSubstr("nonsense"));
    EXPECT_EQ(preview(), "");

    type_template("{{#triples}}{{object}}{{/triples}}");
    EXPECT_EQ(editor().annotation(0), "");
}

TEST_F(PromptEditing, CompletesASectionWithItsEnd) {
    type_template("é {{#tripl");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    type_text(editor(), "x");
    EXPECT_EQ(editor().content(), "é {{#triples}}x{{/triples}}");
}

TEST_F(PromptEditing, DownloadsNothingUntilAskedAndSaysWhyItCannot) {
    const ScopedVariable offline("HF_HUB_OFFLINE", "1");
    EXPECT_TRUE(fs::is_empty(qgetenv("HF_HOME").toStdString()));
    EXPECT_EQ(banner(), "");
    trigger(window(), "prompts.download");
    settle();
    EXPECT_THAT(banner().toStdString(), testing::HasSubstr("t5"));
    EXPECT_TRUE(child<QAction>(window(), "prompts.download").isEnabled());
}

TEST_F(PromptEditing, CountsTokensAndThoseThatTheModelCannotRead) {
    const auto tokenizer = choose_small_vocabulary();
    type_template("{{#triples}}{{object}}{{/triples}} Щ");
    document().select(entry(2).id);
    settle();

    const std::size_t count = tokenizer->encode("Ural Щ").size();
    EXPECT_EQ(on_page<QListWidget>("tokens").count(), count);
    EXPECT_EQ(on_page<QLabel>("token_count").text(), QString("%1 tokens, 1 unreadable").arg(count));
}

TEST_F(PromptEditing, ShowsAMarkerThatTrainingWouldAddAsOneToken) {
    choose_small_vocabulary();
    document().select(entry(2).id);
    type_template("<new>{{#triples}}{{object}}{{/triples}}");
    const QListWidgetItem& chip = *on_page<QListWidget>("tokens").item(0);
    EXPECT_EQ(chip.text(), "<new>");
    EXPECT_THAT(chip.toolTip().toStdString(), testing::HasSubstr("lacks this token"));
}

TEST_F(PromptEditing, MarksWhatOnlyOneOfTwoPromptsHas) {
    document().select(entry(2).id);
    document().set_prompt_name("interno-simple");
    trigger(window(), "prompts.side_by_side_tab");
    choose(on_page<QComboBox>("other_prompt_name"), "interno-links");
    EXPECT_THAT(on_page<QPlainTextEdit>("left_prompt_preview").extraSelections(), testing::IsEmpty());
    const auto marks = on_page<QPlainTextEdit>("right_prompt_preview").extraSelections();
    ASSERT_FALSE(marks.isEmpty());
    EXPECT_EQ(marks.front().cursor.selectedText(), "Соотношения:");
}

TEST_F(PromptEditing, BarsAndLostCharactersOpenTheirEntries) {
    choose_small_vocabulary();
    type_template("{{#triples}}{{object}}{{/triples}}");
    trigger(window(), "prompts.corpus_tab");
    settle();
    Q_EMIT on_page<BarChart>("token_chart").bar_clicked(0, 0);
    EXPECT_THAT(document().visible(), testing::ElementsAre(2));

    auto& lost = on_page<TextTable>("lost_characters");
    const QModelIndexList plus = lost.model()->match(lost.model()->index(0, 0), Qt::DisplayRole, "+   U+002B");
    ASSERT_EQ(plus.size(), 1);
    lost.setCurrentIndex(plus.front());
    EXPECT_THAT(document().visible(), testing::ElementsAre(1));
}

} // namespace
} // namespace verbena
