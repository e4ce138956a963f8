#include "desk_fixture.h"
#include "review/review_edits.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QInputMethodEvent>
#include <QTextBlock>
#include <QToolButton>

namespace verbena {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

MATCHER_P(says, words, "") {
    return arg.contains(words);
}

using CorrectPageTest = DeskFixture;

TEST_F(CorrectPageTest, OpensTheWorstTextWithTheCaretInIt) {
    const auto& queue = on_page<QAbstractItemView>("queue");
    EXPECT_EQ(queue.currentIndex().row(), 0);
    EXPECT_EQ(editor().content(), "Tá 900 duine ag Corcaig.");
    EXPECT_EQ(on_page<MarkedText>("english").content(), "Cork has 500 people.");
    EXPECT_THAT(queue.currentIndex().data(Qt::AccessibleDescriptionRole).toString(), says("900"));
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(CorrectPageTest, GoesToAProblemsWordsAndApprovesTheCorrection) {
    press("F8");
    EXPECT_EQ(editor().textCursor().selectedText(), "900");
    type("500");
    EXPECT_EQ(on_page<MarkedText>("machine").content(), "Tá 900 500 duine ag Corcaig.");
    EXPECT_TRUE(wait_until([this] { return rows_of("problems").filter("900").isEmpty(); }));
    press("Ctrl+Return");

    EXPECT_EQ(stored(0).words(), "Tá 500 duine ag Corcaig.");
    EXPECT_EQ(stored(0).machine_words(), "Tá 900 duine ag Corcaig.");
    EXPECT_EQ(stored(0).state(), ReviewState::approved);
    EXPECT_EQ(on_page<QAbstractItemView>("queue").currentIndex().row(), 1);
    EXPECT_TRUE(wait_until([this] { return label("texts_done") == "1 of 4 done"; }));
    EXPECT_THAT(label("pace"), says("HTER 16.7"));
}

TEST_F(CorrectPageTest, GoesBackFromTheSecondText) {
    press("Ctrl+Return");
    press("Alt+Left");
    EXPECT_EQ(editor().content(), "Tá 900 duine ag Corcaig.");
}

TEST_F(CorrectPageTest, EnterGoesFromTheSearchToTheText) {
    press("Ctrl+F");
    ASSERT_FALSE(editor().hasFocus());
    press("Return");
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(CorrectPageTest, UndoGoesBackToTheTextAndKeepsItsWords) {
    type("Á ");
    press("Ctrl+Enter");
    window.show_page(PageId::corpus);
    press("Ctrl+Z");
    EXPECT_EQ(window.page(), PageId::correct);
    EXPECT_EQ(editor().content(), "Á Tá 900 duine ag Corcaig.");
    EXPECT_EQ(stored(0).state(), ReviewState::edited);
    press("Ctrl+Z");
    EXPECT_EQ(editor().content(), "Tá 900 duine ag Corcaig.");
}

TEST_F(CorrectPageTest, GivesEachVerdictByAKeyUntilNothingIsLeft) {
    press("Ctrl+M");
    type("Ask about 900");
    press("Ctrl+U");
    EXPECT_EQ(stored(0).state(), ReviewState::needs_work);
    EXPECT_THAT(stored(0).review.comments, Contains(testing::Pair(testing::_, "Ask about 900")));
    EXPECT_TRUE(editor().hasFocus());

    const std::size_t second = *document().selected_position();
    press("Ctrl+R");
    EXPECT_EQ(stored(second).state(), ReviewState::rejected);
    press("Ctrl+Return");
    const std::string last = editor().content();
    press("Ctrl+Return");
    EXPECT_TRUE(on_page<QWidget>("all_done").isVisible());
    press("Alt+Left");
    EXPECT_EQ(editor().content(), last);
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(CorrectPageTest, OneKeyDismissesAWarningUntilTheTextChanges) {
    const QString warning = rows_of("problems").at(0);
    press("Ctrl+D");
    EXPECT_THAT(rows_of("problems"), Not(Contains(warning)));
    press("Ctrl+Down");
    press("Ctrl+Up");
    EXPECT_EQ(editor().content(), stored(0).machine_words());
    EXPECT_THAT(rows_of("problems"), Not(Contains(warning)));
    EXPECT_EQ(stored(0).review.dismissed.size(), 1U);

    type("Anois ");
    EXPECT_TRUE(wait_until([&] { return rows_of("problems").contains(warning); }));
}

TEST_F(CorrectPageTest, ViewingChangesNothingAndEditingKeepsANoBreakSpace) {
    for (const std::size_t position : {0U, 2U, 3U, 1U}) {
        go_to(position);
    }
    document().finish_edits();
    EXPECT_FALSE(document().project().undo_title());

    select_words("fad");
    type("leithead");
    press("Ctrl+Return");
    EXPECT_EQ(stored(1).words(), "Tá Corcaig 5\u00A0km ar leithead.");
}

TEST_F(CorrectPageTest, SaysThatASourceIsAGuessAndSwitchesIt) {
    EXPECT_EQ(label("source_note"), "");
    go_to(2);
    EXPECT_EQ(label("source_note"), "A guess among 2 English texts");
    press("Ctrl+E");
    EXPECT_EQ(on_page<MarkedText>("english").content(), "The birthplace of Ana, as is well known, is Cork.");
    EXPECT_EQ(label("source_note"), "");
    press("Ctrl+E");
    press("Ctrl+B");
    EXPECT_EQ(editor().content(), "Ana was born in Cork.");
    press("Ctrl+Shift+B");
    EXPECT_EQ(editor().content(), "Rugadh Ana i gCorcaig.");
}

TEST_F(CorrectPageTest, TypesTheLanguagesLettersByButtonAndByKey) {
    press("Ctrl+A");
    on_page<QToolButton>("letter.ú").click();
    type("E");
    press("Ctrl+T");
    type("a");
    press("Ctrl+T");
    press("Ctrl+T");
    EXPECT_EQ(editor().content(), "úÉa");
}

TEST_F(CorrectPageTest, LetsAnInputMethodComposeThroughAPause) {
    type("D");
    QInputMethodEvent dead_key("^", {});
    QApplication::sendEvent(&editor(), &dead_key);
    document().finish_edits();
    settle();
    EXPECT_EQ(editor().textCursor().block().layout()->preeditAreaText(), "^");
    EXPECT_EQ(stored(0).words(), "DTá 900 duine ag Corcaig.");

    QInputMethodEvent letter;
    letter.setCommitString(QStringLiteral("w\u0302"));
    QApplication::sendEvent(&editor(), &letter);
    document().finish_edits();
    type("r ");
    press("Ctrl+Return");
    EXPECT_EQ(stored(0).words(), "Dŵr Tá 900 duine ag Corcaig.");
}

TEST_F(CorrectPageTest, DoesNotApproveAnEmptyText) {
    press("Ctrl+A");
    press("Del");
    press("Ctrl+Return");
    EXPECT_EQ(stored(0).state(), ReviewState::unreviewed);
    EXPECT_THAT(editor().content(), IsEmpty());
}

TEST_F(CorrectPageTest, FollowsTheFilterAndAnotherWriter) {
    document().set_filter({.filters = {.category = "Town"}});
    EXPECT_EQ(rows_of("queue").size(), 1);
    EXPECT_EQ(editor().content(), "Is é Vela 7 km fada.");

    Project other = Project::open(document().project().folder());
    other.apply({.changes = {put_annotator("Siân")}});
    other.apply(review_text(other, {.text = stored(3).key, .words = "Tá Vela 7 km ar fad.", .comment = "Seiceáilte"}));
    other.apply({.changes = {put_annotator("Ian")}});
    document().refresh();
    EXPECT_EQ(editor().content(), "Tá Vela 7 km ar fad.");
    EXPECT_EQ(label("others_comments"), "Siân: Seiceáilte");
}

} // namespace
} // namespace verbena
