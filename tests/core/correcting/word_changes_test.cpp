#include "correcting/word_changes.h"

#include <gmock/gmock.h>

namespace verbena {
namespace {

using testing::ElementsAre;

std::vector<std::string> changes_between(std::string_view before, std::string_view after) {
    std::vector<std::string> changes;
    for (const WordChange& change : word_changes(before, after)) {
        changes.push_back(std::string(change.before.of(before)) + ">" + std::string(change.after.of(after)));
    }
    return changes;
}

TEST(WordChanges, PairsWhatWasThereWithWhatIsThere) {
    EXPECT_THAT(changes_between("a b c d e", "x a y z c e f"), ElementsAre(">x", "b>y z", "d>", ">f"));
    EXPECT_THAT(changes_between("", "a"), ElementsAre(">a"));
    EXPECT_THAT(changes_between("a  b", "a b"), ElementsAre());
}

TEST(WordChanges, KeepsWordsWithApostrophesAndMutationsWhole) {
    EXPECT_THAT(changes_between("e c'hoar", "e c’hoar"), ElementsAre("c'hoar>c’hoar"));
    EXPECT_THAT(changes_between("i gCorcaig", "i gCorcaigh"), ElementsAre("gCorcaig>gCorcaigh"));
    EXPECT_THAT(changes_between("na Éireann", "na hÉireann"), ElementsAre("Éireann>hÉireann"));
    EXPECT_THAT(changes_between("Twieled f'Texsas.", "Twieled f'Texas."), ElementsAre("f'Texsas>f'Texas"));
    EXPECT_THAT(changes_between("yng Califfornia", "yng Nghaliffornia"), ElementsAre("Califfornia>Nghaliffornia"));
}

TEST(InlineDiff, PutsTheNewWordsBehindTheOld) {
    const InlineDiff diff = inline_diff("ger y dwr.", "Mae ger y dŵr oer.");
    EXPECT_EQ(diff.text, "Mae ger y dwr dŵr oer.");
    ASSERT_EQ(diff.removed.size(), 1U);
    EXPECT_EQ(diff.removed[0].of(diff.text), "dwr");
    ASSERT_EQ(diff.added.size(), 2U);
    EXPECT_EQ(diff.added[0].of(diff.text), "Mae");
    EXPECT_EQ(diff.added[1].of(diff.text), "dŵr oer");
}

} // namespace
} // namespace verbena
