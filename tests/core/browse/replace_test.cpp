#include "browse/replace.h"
#include "editing/corpus_edits.h"
#include "examples.h"

namespace verbena {
namespace {

Corpus entries_about_vela() {
    Corpus corpus{example({"Vela | mayor | Ana", "Alba | capital | Vela"},
                          {english("Vela, or vela, has 5\u00A0km."), text_in("cy", "Mae Vela'n fach.")}),
                  example({"Bruna | near | Vela"}, {english("Bruna is near Vela.")}, Subset::test)};
    corpus[0].links = {same_as("Vela", "Вела")};
    corpus[1].dbpedia_links = {same_as("Vela", "Вела")};
    return corpus;
}

class Replacing : public testing::Test {
protected:
    std::vector<Replacement> preview(const ReplaceRequest& request) const {
        return preview_replacements(snapshot_of(project), request);
    }
    void make(const std::vector<Replacement>& rows) { project.apply(replacement_changes(project.corpus(), rows)); }
    const Entry& entry(std::size_t position) const { return project.corpus()[position]; }

    TemporaryFolder scratch;
    Project project = Project::create(scratch / "project", entries_about_vela());
};

TEST_F(Replacing, PreviewsExactlyAndChangesNothing) {
    const std::vector<Replacement> rows = preview({.find = "Vela", .replacement = "Dŵr"});
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(bracketed(rows[0].before, rows[0].after.removed), "[Vela], or vela, has 5\u00A0km.");
    EXPECT_EQ(bracketed(rows[0].after.text, rows[0].after.inserted), "[Dŵr], or vela, has 5\u00A0km.");
    EXPECT_EQ(rows[1].language, "cy");
    EXPECT_EQ(rows[2].position, 1);
    EXPECT_EQ(project.corpus(), entries_about_vela());
    EXPECT_THAT(preview({.find = "Vela", .replacement = "Vela"}), testing::IsEmpty());
    EXPECT_THAT([&] { preview({.replacement = "x"}); }, fails_with("nothing to find"));
}

TEST_F(Replacing, KeepsToItsLanguageFiltersAndSwitches) {
    EXPECT_EQ(preview({.find = "Vela", .scope = {.texts = true, .language = "cy"}}).size(), 1);
    EXPECT_EQ(preview({.find = "Vela", .filters = {.subset = Subset::test}}).size(), 1);
    EXPECT_EQ(preview({.find = "Vela", .whole_words = true}).size(), 2);
    EXPECT_EQ(preview({.find = "VÉLA", .replacement = "X", .exact = false})[0].after.text, "X, or X, has 5\u00A0km.");
    EXPECT_THAT(preview({.find = "City", .scope = {.labels = true}}), testing::IsEmpty());
}

TEST_F(Replacing, MakesTheKeptRowsAsOneUndoStep) {
    std::vector<Replacement> rows =
        preview({.find = "Vela", .replacement = "Vola", .scope = {.texts = true, .links = true}});
    rows.erase(rows.begin() + 1);
    make(rows);
    EXPECT_EQ(entry(0).texts[0].content, "Vola, or vela, has 5\u00A0km.");
    EXPECT_EQ(entry(0).texts[1].content, "Mae Vela'n fach.");
    EXPECT_EQ(entry(0).links[0].triple.subject, "Vola");
    EXPECT_EQ(entry(1).dbpedia_links[0].triple.subject, "Vola");
    project.undo();
    EXPECT_EQ(project.corpus(), entries_about_vela());
}

TEST_F(Replacing, ChangedTriplesGetTheirShapeAndMakeUnchangedTextsStale) {
    make(preview({.find = "Vela", .replacement = "Vola", .scope = {.triples = true, .texts = true, .language = "en"}}));
    EXPECT_EQ(to_text(entry(0).triples[1]), "Alba | capital | Vola");
    EXPECT_EQ(entry(0).shape_type, "chain");
    EXPECT_FALSE(entry(0).texts[0].is_stale);
    EXPECT_TRUE(entry(0).texts[1].is_stale);

    make(preview({.find = "'", .replacement = "’"}));
    EXPECT_EQ(entry(0).texts[1].content, "Mae Vela’n fach.");
    EXPECT_TRUE(entry(0).texts[1].is_stale);
}

TEST_F(Replacing, LeavesOutWhatACorpusCannotHold) {
    const std::vector<Replacement> rows = preview({.find = "Vela", .replacement = "A|B", .scope = {.triples = true}});
    ASSERT_EQ(rows.size(), 3);
    ASSERT_TRUE(rows[0].objection);
    EXPECT_THAT(rows[0].objection->text(), testing::HasSubstr("|"));
    make(rows);
    EXPECT_EQ(entry(0).triples[0].subject, "Vela");
    EXPECT_EQ(entry(0).triples[1].object, "A|B");
    EXPECT_TRUE(preview({.find = "Ana", .scope = {.triples = true}}).at(0).objection);
    EXPECT_TRUE(preview({.find = "near", .replacement = "\x01"}).at(0).objection);
}

TEST_F(Replacing, RefusesAPreviewThatIsOutOfDateButKeepsOtherEdits) {
    const std::vector<Replacement> rows = preview({.find = "Bruna", .replacement = "Brona"});
    make(preview({.find = "near", .replacement = "by"}));
    EXPECT_THAT([&] { make(rows); }, fails_with("Entry 2 has changed"));
    project.undo();
    project.apply(delete_entries(std::array{entry(1).id}));
    EXPECT_THAT([&] { make(rows); }, fails_with("Entry 2 was deleted"));
    project.undo();

    project.apply(set_category(project, std::array{entry(1).id}, "Town"));
    project.apply(delete_entries(std::array{entry(0).id}));
    make(rows);
    EXPECT_EQ(entry(0).texts[0].content, "Brona is near Vela.");
    EXPECT_EQ(entry(0).category, "Town");
}

} // namespace
} // namespace verbena
