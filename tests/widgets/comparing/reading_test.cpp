#include "compare_fixture.h"
#include "document/new_systems.h"

#include <algorithm>

namespace verbena {
namespace {

class ReadingTest : public ComparePageTest {
protected:
    /// Each system says the same for every entry. The letters take one, two and four bytes.
    void read_welsh_words() {
        add_system("one",
                   [](const Entry& /*entry*/, const std::string& /*text*/) { return "🐉 <b>dŵr</b> yn cath fawr"; });
        add_system("two",
                   [](const Entry& /*entry*/, const std::string& /*text*/) { return "🐉 <b>dŵr</b> yn gath fawr"; });
        pick("examined", "one");
        document.select(test_set[3].id);
        show_tab("outputs");
    }

    void select_words(const QString& words) {
        outputs->moveCursor(QTextCursor::Start);
        ASSERT_TRUE(outputs->find(words));
    }

    void tag_with_new_category(const QString& words, const QString& category) {
        select_words(words);
        QTest::keyClick(outputs, Qt::Key_Return);
        child<QComboBox>(page, "tag_category").setEditText(category);
        press("accept");
    }

    EntryNotes notes_on(const Entry& entry) const {
        return read_notebook(document.project().writings(ItemKind::notes)).of(entry.id);
    }

    std::vector<std::string> highlighted_in(std::size_t text) const {
        const ShownText& shown = outputs->texts().at(text);
        std::vector<std::string> words;
        words.reserve(shown.highlights.size());
        for (const Highlight& highlight : shown.highlights) {
            words.emplace_back(highlight.range.of(shown.text));
        }
        return words;
    }

    TextPane* outputs = &child<TextPane>(page, "outputs");
};

TEST_F(ReadingTest, SharesTheSelectedEntry) {
    import_two_systems();
    document.select(test_set[3].id);
    show_tab("outputs");
    auto& entries = child<QTableView>(page, "listed_entries");
    EXPECT_EQ(entries.currentIndex().row(), 3);
    EXPECT_EQ(outputs->texts().front().text, references_of(test_set[3], "en").front());
    EXPECT_EQ(child<QTableView>(page, "verdict_grid")
                  .model()
                  ->index(0, 0)
                  .data(Qt::AccessibleTextRole)
                  .toString()
                  .toStdString(),
              to_text(test_set[3].triples.front()));

    trigger(page, "compare.next_entry");
    EXPECT_EQ(document.selected_entry()->id, test_set[4].id);
}

TEST_F(ReadingTest, OrdersTheEntries) {
    add_patchy_and_steady();
    show_tab("outputs");
    const auto first_eleven = [this] {
        std::vector<EntryId> ids = listed();
        ids.resize(11);
        return ids;
    };

    for (const char* metric : {"BLEU", "TER"}) {
        pick("metric", metric);
        for (const char* order : {"Worst first", "Biggest losses first", "Most disagreement first"}) {
            pick("entry_order", order);
            EXPECT_THAT(first_eleven(), testing::UnorderedElementsAreArray(entries_where(is_astronaut)))
                << metric << order;
        }
    }
    pick("entry_order", "Widest spread first");
    EXPECT_TRUE(std::ranges::is_sorted(as_numbers(cells("listed_entries", 2)), std::greater()));
}

TEST_F(ReadingTest, HighlightsDifferencesAndMatches) {
    read_welsh_words();
    EXPECT_THAT(highlighted_in(0), ElementsAre("cath"));
    EXPECT_THAT(highlighted_in(1), ElementsAre("gath"));
    EXPECT_TRUE(outputs->toPlainText().contains("<b>dŵr</b>"));

    add_system("three", [](const Entry& /*entry*/, const std::string& text) { return "Zzz " + text; });
    pick("examined", "three");
    pick("highlighting", "Differences from a reference");
    EXPECT_THAT(highlighted_in(0), ElementsAre("Zzz"));
    pick("highlighting", "Matches with the references");
    EXPECT_THAT(highlighted_in(0), ElementsAre(references_of(test_set[3], "en").front()));
}

TEST_F(ReadingTest, TagsTheSelectedWordsByTheirCategorysLetter) {
    read_welsh_words();
    tag_with_new_category("cath", "mutation");
    tag_with_new_category("dŵr", "meaning");

    select_words("gath fawr");
    type_text(*outputs, "m");

    std::vector<std::string> tags;
    for (const TaggedSpan& span : notes_on(test_set[3]).spans) {
        tags.push_back(span.system + " " + span.category + " " + std::string(span.text()));
    }
    EXPECT_THAT(tags, ElementsAre("one meaning dŵr", "one mutation cath", "two mutation gath fawr"));

    select_words("ath");
    QTest::keyClick(outputs, Qt::Key_Delete);
    EXPECT_EQ(notes_on(test_set[3]).spans.size(), 2);
}

TEST_F(ReadingTest, TagsNothingOutsideAnOutput) {
    read_welsh_words();
    tag_with_new_category("cath", "mutation");

    for (const char* words : {"two", "mutation"}) {
        select_words(words);
        type_text(*outputs, "m");
    }

    EXPECT_EQ(notes_on(test_set[3]).spans.size(), 1);
}

TEST_F(ReadingTest, CountsTagsBySystemAndOpensThem) {
    read_welsh_words();
    tag_with_new_category("cath", "mutation");
    trigger(page, "compare.next_entry");
    tag_with_new_category("cath", "mutation");
    tag_with_new_category("gath", "gender");

    show_tab("errors");
    EXPECT_THAT(cells("tag_counts", 1), ElementsAre("0", "1"));
    EXPECT_THAT(cells("tag_counts", 2), ElementsAre("2", "0"));
    pick("listed_notes", "Tagged gender");
    EXPECT_THAT(cells("note_list", 3), ElementsAre("“gath”"));

    click_cell("tag_counts", 0, 2);
    EXPECT_THAT(listed(), ElementsAre(test_set[3].id, test_set[4].id));
}

TEST_F(ReadingTest, KeepsANoteWithTheEntryThatItWasTypedFor) {
    read_welsh_words();
    auto& note = child<QLineEdit>(page, "note");
    type_text(note, "Wrong river");
    trigger(page, "compare.next_entry");
    trigger(page, "compare.star");

    EXPECT_EQ(note.text(), "");
    EXPECT_EQ(notes_on(test_set[3]), EntryNotes{.note = "Wrong river"});
    EXPECT_EQ(notes_on(test_set[4]), EntryNotes{.is_starred = true});
    pick("noted_entries", "Starred");
    EXPECT_THAT(listed(), ElementsAre(test_set[4].id));
}

TEST_F(ReadingTest, UndoGoesToTheEntryOfATag) {
    read_welsh_words();
    tag_with_new_category("cath", "mutation");
    trigger(page, "compare.next_entry");
    show_tab("scores");

    document.undo();
    settle();

    EXPECT_EQ(document.selected_entry()->id, test_set[3].id);
    EXPECT_TRUE(outputs->isVisible());
    EXPECT_THAT(outputs->texts().front().spans, IsEmpty());
}

TEST_F(ReadingTest, ReadsAndTagsOutputsThatHaveNoReferences) {
    add_systems(document, Message(phrase("Import outputs")),
                {{.name = "eu", .language = "eu", .outputs = {{test_set[0].id, {.text = "Kaixo mundua"}}}}});
    document.set_language("eu");
    show_tab("outputs");

    EXPECT_THAT(summary(), HasSubstr("no references in Basque"));
    tag_with_new_category("mundua", "case");
    EXPECT_EQ(notes_on(test_set[0]).spans.size(), 1);
}

} // namespace
} // namespace verbena
