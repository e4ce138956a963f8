#include "corpus/layers.h"
#include "corpus/text_sources.h"
#include "editing/entry_edits.h"
#include "support/support.h"

namespace verbena {
namespace {

Entry translated_entry() {
    Entry entry{.texts = {{.language = "en", .content = "One"}, {.language = "en", .content = "Two"}}};
    add_translation(entry, 1, {.language = "cy", .content = "Tri", .layer = "nllb"});
    return entry;
}

std::vector<std::string> trained_on(const Entry& entry) {
    return references_of(with_layers({entry}, "cy", {}).front(), "cy");
}

TEST(Corrections, TakeTheWordsAndLeaveTheMachinesText) {
    Entry entry = translated_entry();
    EXPECT_EQ(edit_text(entry, 2, "Tri "), 2);
    EXPECT_EQ(entry, translated_entry());

    EXPECT_EQ(edit_text(entry, 2, "Dwy"), 3);
    EXPECT_EQ(edit_text(entry, 2, "Dau"), 3);
    EXPECT_EQ(edit_text(entry, 3, "Dau."), 3);
    ASSERT_EQ(entry.texts.size(), 4);
    EXPECT_EQ(entry.texts[2].content, "Tri");
    EXPECT_EQ(stated_source(entry, entry.texts[3]), 1);
    EXPECT_THAT(trained_on(entry), testing::ElementsAre("Dau."));
    EXPECT_FALSE(has_references(entry, "cy"));

    remove_text(entry, 3);
    EXPECT_THAT(trained_on(entry), testing::ElementsAre("Tri"));
}

TEST(Corrections, AreRejectedWithTheirText) {
    Entry entry = translated_entry();
    edit_text(entry, 2, "Dau");
    set_rejection(entry, 2, Rejection::manual);
    EXPECT_THAT(trained_on(entry), testing::IsEmpty());
    set_rejection(entry, 2, Rejection::none);
    set_rejection(entry, 3, Rejection::manual);
    EXPECT_THAT(trained_on(entry), testing::ElementsAre("Tri"));
}

TEST(Sources, CanBeSetToAnyEnglishText) {
    Entry entry = translated_entry();
    set_source(entry, 2, 0);
    EXPECT_EQ(stated_source(entry, entry.texts[2]), 0);
    EXPECT_THAT([&] { set_source(entry, 0, 1); }, fails_with("Text 2 cannot be the source of text 1"));
    EXPECT_THAT([&] { set_source(entry, 2, 7); }, fails_with("no text 8"));
}

} // namespace
} // namespace verbena
