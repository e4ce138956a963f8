#include "actions/modelling/generate.h"
#include "learn_fixture.h"
#include "learning/sandbox/text_card.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

namespace verbena {
namespace {

using testing::HasSubstr;
using testing::Not;
using PlaygroundTest = LearnFixture;

TEST_F(PlaygroundTest, OffersToTrainTheTinyModelAndThenUsesIt) {
    EXPECT_THAT(excuse().toStdString(), HasSubstr("No model of this project writes English yet"));
    act("learn.train_tiny");
    EXPECT_THAT(excuse().toStdString(), HasSubstr("tiny-en is learning"));

    ASSERT_TRUE(
        wait_until([this] { return !document.runs().all().at(0).status().steps.empty(); }, std::chrono::minutes(3)));
    document.runs().all().at(0).run().request_stop();
    EXPECT_TRUE(
        wait_until([this] { return child<TextCard>(page, "learn_text").isVisible(); }, std::chrono::minutes(3)));
}

TEST_F(PlaygroundTest, FollowsTypingWithoutChangingTheCorpus) {
    choose_model("rules");
    EXPECT_THAT(sentence().toStdString(), HasSubstr("5200"));

    editor().SendScintilla(QsciScintilla::SCI_DOCUMENTEND);
    type_text(editor(), "\nAlba | anthem");
    settle();
    EXPECT_THAT(sentence().toStdString(), testing::AllOf(HasSubstr("5200"), Not(HasSubstr("anthem"))));
    type_text(editor(), " | <b>Dŵr</b>");
    settle();
    EXPECT_THAT(child<TextCard>(page, "learn_text").toPlainText().toStdString(), HasSubstr("<b>Dŵr</b>"));
    EXPECT_EQ(document.corpus().at(0).triples, three_entries().at(0).triples);

    act("learn.reset_triples");
    EXPECT_THAT(sentence().toStdString(), Not(HasSubstr("Dŵr")));
    act("learn.next_entry");
    EXPECT_THAT(sentence().toStdString(), HasSubstr("Ural"));
    editor().clear();
    EXPECT_THAT(excuse().toStdString(), HasSubstr("Type a triple"));
}

TEST_F(PlaygroundTest, UndoesTypingAndNotTheProject) {
    bool has_undone_project = false;
    page.addAction("Undo", QKeySequence::Undo, [&] { has_undone_project = true; });
    const std::string before = editor().content();
    editor().setFocus();
    type_text(editor(), "New");
    QTest::keySequence(&editor(), QKeySequence::Undo);
    EXPECT_EQ(editor().content(), before);
    EXPECT_FALSE(has_undone_project);
}

TEST_F(PlaygroundTest, LoadsATypedNameOnlyOnceItIsWholeAndSaysWhyThatFails) {
    auto& name = child<QLineEdit>(child<QWidget>(page, "learn_model"), "model_name");
    type_text(name, "acme/none");
    EXPECT_THAT(tasks.running(), testing::IsEmpty());
    QTest::keyClick(&name, Qt::Key_Return);
    settle();
    EXPECT_THAT(excuse().toStdString(), HasSubstr("acme/none"));
    choose_model("rules");
    EXPECT_EQ(excuse(), "");
}

TEST_F(PlaygroundTest, WritesWhatGenerateWritesForEachModelPromptAndSetting) {
    const std::string model = train_model();
    EXPECT_EQ(sentence(), "Vela, the capital of Alba, has a population of 5200.");

    act("learn.compare");
    EXPECT_THAT(sentence("learn_second_text").toStdString(), HasSubstr("5200"));
    choose_model(QString::fromStdString(model), "learn_second_model");
    choose(child<QComboBox>(page, "learn_second_prompt"), "interno-simple");
    child<QSlider>(page, "learn_beams").setValue(1);
    child<QSlider>(page, "learn_penalty").setValue(50);
    settle();

    GenerateRequest request{
        .model = model, .inputs = Corpus{document.corpus().at(0)}, .beams = 1, .repetition_penalty = 5};
    EXPECT_EQ(sentence().toStdString(), generate(request, {}).outputs.at(0).text);
    request.prompt = find_prompt("interno-simple");
    EXPECT_EQ(sentence("learn_second_text").toStdString(), generate(request, {}).outputs.at(0).text);
    EXPECT_THAT(child<TextCard>(page, "learn_second_text").toPlainText().toStdString(),
                HasSubstr("{ Alba | capital | Vela }"));
}

} // namespace
} // namespace verbena
