#include "controls/text_table.h"
#include "window_fixture.h"

#include <QLineEdit>
#include <QTest>

namespace verbena {
namespace {

using TeachingTheCheck = WindowFixture;

TEST_F(TeachingTheCheck, AddsAndRemovesLinesAndUndoComesBackToThem) {
    trigger(window(), "corpus.lexicon");
    settle();
    auto& table = on_page<TextTable>("lexicon_rows");
    on_page<QLineEdit>("lexicon_term").setText(QString::fromStdString(entry(0).triples.front().object));
    on_page<QLineEdit>("lexicon_words").setText("Zornmark");
    QTest::keyClick(&on_page<QLineEdit>("lexicon_words"), Qt::Key_Return);
    settle();
    EXPECT_EQ(table.model()->index(0, 2).data().toString(), "Zornmark");
    EXPECT_EQ(stored().writings(ItemKind::facts).size(), 1);

    table.selectRow(0);
    trigger(window(), "lexicon.remove");
    settle();
    EXPECT_EQ(table.model()->index(0, 3).data().toString(), "removed by you");

    trigger(window(), "corpus.statistics");
    document().undo();
    settle();
    EXPECT_TRUE(table.isVisible());
    EXPECT_EQ(table.model()->index(0, 3).data().toString(), "added by you");
}

TEST_F(TeachingTheCheck, AMissingFactLeavesTheProblemsOnceItIsOverridden) {
    trigger(window(), "corpus.problems");
    settle();
    auto& problems = on_page<TextTable>("problem_list");
    const int before = problems.model()->rowCount();
    problems.selectRow(0);
    trigger(window(), "corpus.overrule");
    settle();
    EXPECT_EQ(problems.model()->rowCount(), before - 1);
    EXPECT_EQ(problems.current_row(), 0);
}

} // namespace
} // namespace verbena
