#include "corpus/text_sources.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "review/review_edits.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Pair;

class Reviewing : public testing::Test {
protected:
    static Entry alba() {
        return {.triples = {{.subject = "Alba", .predicate = "country", .object = "Italy"}},
                .texts = {{.language = "en", .content = "Alba is in Italy.", .lid = "Id1"},
                          {.language = "en", .content = "Italy has Alba.", .lid = "Id2"},
                          {.language = "cy", .content = "Mae Alba yn Italy.", .lid = "Id3"},
                          {.language = "cy", .content = "Alba."}}};
    }

    const Entry& entry() const { return project.corpus().front(); }
    Review review() const { return read_review(project.writings(ItemKind::review), key); }
    ReviewState state() const { return state_of(entry(), 2, review()); }
    Difference edit(const TextEdit& text_edit) { return project.apply(review_text(project, text_edit)); }
    void edit_elsewhere(const std::function<void(Entry&)>& change) {
        project.apply(change_entries(project, std::array{entry().id}, Message(phrase("Edit")), change));
    }

    TemporaryFolder folder;
    Project project = Project::create(folder / "project", {alba()});
    TextKey key = text_key(entry(), 2);
};

TEST_F(Reviewing, ACorrectionLeavesTheMachinesWordsAndIsOneUndoStep) {
    project.apply({.title = Message(phrase("Name")), .changes = {put_annotator(" Siân ")}});
    edit({.text = key, .words = "Mae Alba yn yr Eidal.", .verdict = ReviewVerdict::approved, .seconds = 4.5});
    EXPECT_EQ(entry().texts[2].content, "Mae Alba yn Italy.");
    EXPECT_THAT(references_of(entry(), "cy"), ElementsAre("Alba.", "Mae Alba yn yr Eidal."));
    EXPECT_THAT(texts_to_review(entry(), "cy"), ElementsAre(2, 3));
    EXPECT_EQ(text_key(entry(), 4), key);
    EXPECT_EQ(state(), ReviewState::approved);
    EXPECT_EQ(review().author, "Siân");
    EXPECT_THAT(review().seconds, ElementsAre(Pair("Siân", 4.5)));
    project.undo();
    EXPECT_EQ(entry(), alba());
    EXPECT_EQ(review(), Review());
}

TEST_F(Reviewing, TheMachinesWordsAgainRemoveTheCorrection) {
    edit({.text = key, .words = "Arall."});
    EXPECT_EQ(state(), ReviewState::edited);
    edit({.text = key, .words = "Mae Alba yn Italy."});
    EXPECT_EQ(entry(), alba());
    EXPECT_THAT([&] { edit({.text = key, .words = " "}); }, fails_with("reject it"));
}

TEST_F(Reviewing, ApprovalsAndDismissalsLapseWhereverTheTextChanges) {
    edit({.text = key, .verdict = ReviewVerdict::approved, .dismissed = {"english"}});
    EXPECT_TRUE(is_dismissed(review(), entry().texts[2].content, "english"));
    edit_elsewhere([](Entry& changed) { edit_text(changed, 2, "Arall."); });
    EXPECT_EQ(state(), ReviewState::unreviewed);
    EXPECT_FALSE(is_dismissed(review(), entry().texts[2].content, "english"));
    project.undo();
    EXPECT_EQ(state(), ReviewState::approved);

    edit_elsewhere([](Entry& changed) { edit_triples(changed, {{.subject = "A", .predicate = "b", .object = "C"}}); });
    EXPECT_EQ(state(), ReviewState::unreviewed);
    edit({.text = key, .verdict = ReviewVerdict::approved});
    EXPECT_EQ(state(), ReviewState::approved);
}

TEST_F(Reviewing, ARejectionKeepsTheCorrectionUntilAnotherVerdict) {
    edit({.text = key, .words = "Arall.", .verdict = ReviewVerdict::rejected, .comment = "Na"});
    EXPECT_EQ(state(), ReviewState::rejected);
    EXPECT_THAT(references_of(entry(), "cy"), ElementsAre("Alba."));
    edit({.text = key, .verdict = ReviewVerdict::needs_work, .comment = ""});
    EXPECT_EQ(state(), ReviewState::needs_work);
    EXPECT_THAT(references_of(entry(), "cy"), ElementsAre("Alba.", "Arall."));
    EXPECT_TRUE(review().comments.empty());
}

TEST_F(Reviewing, ATextWithoutALidKeepsItsKey) {
    const TextKey unnamed = text_key(entry(), 3);
    EXPECT_EQ(parse_text_key(to_text(unnamed)), unnamed);
    Reviews reviews(project.writings(ItemKind::review));
    const std::vector<TextEdit> edits{{.text = unnamed, .words = "Alba!", .source = 1},
                                      {.text = key, .verdict = ReviewVerdict::approved},
                                      {.text = unnamed, .verdict = ReviewVerdict::needs_work}};
    const Difference difference = project.apply(review_texts(project, edits));
    reviews.update(project.writings(ItemKind::review), difference);
    EXPECT_EQ(text_key(entry(), 3), unnamed);
    EXPECT_EQ(stated_source(entry(), current_text(entry(), 3)), 1);
    EXPECT_EQ(reviews.state(entry(), 2), ReviewState::approved);
    EXPECT_EQ(reviews.state(entry(), 3), ReviewState::needs_work);
    reviews.update(project.writings(ItemKind::review), project.undo());
    EXPECT_TRUE(reviews.all().empty());
}

} // namespace
} // namespace verbena
