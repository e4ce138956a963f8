#include "core/project/project_fixture.h"
#include "editing/corpus_edits.h"
#include "editing/note_edits.h"
#include "editing/system_edits.h"

namespace verbena {
namespace {

class NoteEdits : public SmallProject {
protected:
    NoteEdits() { put_output("Mae yn Caerdydd, yn y dŵr."); }

    void put_output(const std::string& text) {
        project.apply(edit({PutSystem{{.name = "mt5", .language = "cy", .outputs = {{first, {.text = text}}}}}}));
    }
    const System& only_system() const { return *project.systems().front(); }
    void tag(std::string_view words, const std::string& category, const std::string& comment = "") {
        const TextRange range = find_words_to_tag(only_system(), first, words, {});
        project.apply(
            tag_span(project, first, only_system(), {.range = range, .category = category, .comment = comment}));
    }
    Notebook notebook() const { return read_notebook(project.writings(ItemKind::notes)); }
    SpanState span_state() const { return state_of(notebook().of(first).spans.at(0), first, project.systems()); }

    EntryId first = entry_of("a").id;
    EntryId second = entry_of("b").id;
};

TEST_F(NoteEdits, AreSavedAndUndone) {
    project.apply(star_entries(project, std::array{first, second}, true));
    project.apply(write_note(project, second, " =Two\nlines "));
    tag(" Caerdydd", "mutation");
    const Notebook reopened = read_notebook(Project::open(folder).writings(ItemKind::notes));
    EXPECT_EQ(reopened.of(second), (EntryNotes{.is_starred = true, .note = "=Two\nlines"}));
    EXPECT_EQ(reopened.of(first).spans.at(0).text(), "Caerdydd");
    EXPECT_THAT(entries_noted(reopened, {.has_note = true}), testing::ElementsAre(second));
    EXPECT_THAT(entries_noted(reopened, {.category = "mutation", .system = "mt5"}), testing::ElementsAre(first));
    EXPECT_TRUE(entries_noted(reopened, {.category = "mutation", .system = "other"}).empty());

    project.undo();
    EXPECT_TRUE(notebook().categories.empty());
    project.apply(write_note(project, second, ""));
    project.apply(star_entries(project, std::array{first, second}, false));
    EXPECT_TRUE(project.writings(ItemKind::notes).empty());
}

TEST_F(NoteEdits, ASpanFollowsItsSystemOrShowsThatItCannot) {
    tag("dŵr", "gender");
    put_output("Rhywbeth arall");
    EXPECT_EQ(span_state(), SpanState::outdated);
    EXPECT_EQ(notebook().of(first).spans.at(0).text(), "dŵr");
    project.undo();
    project.apply(rename_system(project, only_system(), "mT5 base"));
    EXPECT_EQ(span_state(), SpanState::current);
    project.apply(remove_system(only_system()));
    EXPECT_EQ(span_state(), SpanState::orphaned);
    project.undo();
    project.apply(delete_entries(std::vector{first}));
    project.undo();
    EXPECT_EQ(span_state(), SpanState::current);
}

TEST_F(NoteEdits, CategoriesAreRenamedMergedAndRemovedWithTheirSpans) {
    project.apply(put_error_category(project, {.name = "Mutation", .description = "Wrong first letter"}));
    tag("Caerdydd", "mutation", "old");
    tag("Caerdydd", "MUTATION", "nasal");
    tag("dŵr", "gender");
    EXPECT_EQ(notebook().of(first).spans.size(), 2);
    EXPECT_EQ(notebook().of(first).spans[0].comment, "nasal");

    project.apply(rename_error_category(project, "mutation", "mutation"));
    project.apply(rename_error_category(project, "gender", "Mutation"));
    EXPECT_THAT(notebook().categories,
                testing::ElementsAre(ErrorCategory{.name = "mutation", .description = "Wrong first letter"}));
    EXPECT_THAT(notebook().of(first).spans, testing::Each(testing::Field(&TaggedSpan::category, "mutation")));
    EXPECT_THAT([&] { remove_error_category(project, "gender"); }, fails_with("it has mutation"));
    project.apply(remove_error_category(project, "mutation"));
    EXPECT_TRUE(project.writings(ItemKind::notes).empty());
}

TEST_F(NoteEdits, RefusesWhatIsNoSpan) {
    for (const TextRange range : {TextRange{.begin = 3, .end = 4}, TextRange{.begin = 2, .end = 99},
                                  TextRange{.begin = 22, .end = 24}, TextRange{.begin = 5, .end = 1}}) {
        EXPECT_THAT([&] { tag_span(project, first, only_system(), {.range = range, .category = "x"}); },
                    fails_with("Choose some words"));
    }
    EXPECT_THAT([&] { tag("yn", "x"); }, fails_with("from 1 to 2"));
    EXPECT_THAT([&] { tag("Bangor", "x"); }, fails_with("lacks", "Caerdydd"));
    EXPECT_THAT([&] { tag("y", " "); }, fails_with("needs a name"));
    EXPECT_EQ(find_words_to_tag(only_system(), first, "yn", 2).begin, 17);
}

TEST_F(NoteEdits, TwoWritersCollideOnlyOnOneEntry) {
    Project other = Project::open(folder);
    project.apply(write_note(project, first, "mine"));
    other.apply(write_note(other, second, "theirs"));
    EXPECT_THROW(project.apply(write_note(project, second, "mine too")), Error);
    project.refresh();
    EXPECT_EQ(notebook().of(first).note, "mine");
    EXPECT_EQ(notebook().of(second).note, "theirs");
}

} // namespace
} // namespace verbena
