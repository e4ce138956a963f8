#include "actions/correcting/desk_names.h"
#include "actions/correcting/start_correcting.h"
#include "correcting/worklist.h"
#include "silver_project.h"

namespace verbena {
namespace {

class Queue : public SilverProject {
protected:
    Queue() {
        create({silver_entry("Vela | population | 500", "Vela has 500 people.", "Tá 500 duine i Vela."),
                silver_entry("Orsk | population | 700", "Orsk has 700 people.", "Tá tá tá tá tá tá tá tá 900."),
                silver_entry("Alba | population | 800", "Alba has 800 people.", "Tá 800 duine in Alba.")});
    }
};

TEST_F(Queue, HasTheWorstTextFirstWithItsReason) {
    const Worklist worklist(snapshot_of(project()), scope, reviews());
    ASSERT_EQ(worklist.size(), 3U);
    EXPECT_EQ(worklist.key(0), key(1));
    EXPECT_FALSE(worklist.rank(0).reason.empty());
}

TEST_F(Queue, FollowsVerdictsAndAddsUpTheEffort) {
    Worklist worklist(snapshot_of(project()), scope, reviews());
    review(0, {.words = "Tá 500 cat i Vela.", .verdict = ReviewVerdict::approved, .seconds = 20});
    review(1, {.verdict = ReviewVerdict::rejected, .seconds = 10});
    review(2, {.verdict = ReviewVerdict::approved, .seconds = 6});
    for (const Entry& entry : project().corpus()) {
        EXPECT_TRUE(worklist.update(entry, reviews()));
    }
    const DeskProgress progress = worklist.progress();
    EXPECT_EQ(progress.done(), 3U);
    EXPECT_DOUBLE_EQ(*progress.effort.hter(), 100.0 / 12);
    EXPECT_DOUBLE_EQ(*progress.effort.texts_an_hour(), 300);

    Entry without_text = project().corpus()[2];
    without_text.texts.pop_back();
    EXPECT_FALSE(worklist.update(without_text, reviews()));
}

TEST(EditEffort, CountsAMovedPhraseOnceAndCaseToo) {
    EXPECT_EQ(edit_effort("a b c d e", "c d e a b").edits, 1U);
    EXPECT_EQ(edit_effort("i Gcorcaigh", "i gCorcaigh.").edits, 2U);
}

using StartCorrecting = Queue;

TEST_F(StartCorrecting, TiesEachOutputToTheEnglishThatItTranslates) {
    write_file(folder / "mine.txt", "\xEF\xBB\xBFVela: 500 o bobl.\r\n\r\nAlba: 800 o bobl.");
    write_file(folder / "english.txt", "Vela: 500 people.\nOrsk: 700 people.\nAlba: 800 people.\n");
    const CorrectionStart start{.outputs = folder / "mine.txt", .english = folder / "english.txt", .language = "cy"};
    const StartedCorrection started = start_correcting(project(), start, {});
    project().apply(started.change_set);

    EXPECT_EQ(started.texts, 2U);
    EXPECT_EQ(started.scope, scope_named(project(), "cy", {}));
    const DeskText first = text_named(project(), started.scope, "1");
    EXPECT_EQ(first.words(), "Vela: 500 o bobl.");
    EXPECT_EQ(first.english(), "Vela: 500 people.");
    EXPECT_FALSE(first.source->is_guess);
    EXPECT_THAT(references_of(first.entry, "en"), testing::ElementsAre("Vela has 500 people."));
    EXPECT_FALSE(has_references(first.entry, "cy"));
    EXPECT_THAT([&] { start_correcting(project(), start, {}); }, fails_with("“mine”", "already"));
}

TEST_F(StartCorrecting, RefusesAFileOfAnotherLength) {
    write_file(folder / "mine.txt", "Un.\nDau.");
    EXPECT_THAT([&] { start_correcting(project(), {.outputs = folder / "mine.txt", .language = "cy"}, {}); },
                fails_with("mine.txt", "2", "3"));
}

} // namespace
} // namespace verbena
