#include "editing/entry_edits.h"
#include "editing/stale_texts.h"
#include "editing/triple_rows.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

class EntryEdits : public testing::Test {
protected:
    EntryEdits() {
        say("a | p | b\nb | q | c");
        add_text(entry, "English", "One.");
        add_text(entry, "cy", "Un.");
    }

    void say(std::string_view rows) { edit_triples(entry, triples_in_rows(rows, {})); }

    std::string staleness() const {
        std::string marks;
        for (const Text& text : entry.texts) {
            marks += text.is_stale ? 'S' : '-';
        }
        return marks;
    }

    Entry entry;
};

TEST_F(EntryEdits, OtherFactsMakeTextsStaleButAnotherOrderDoesNot) {
    say("b | q | c\na | p | b");
    EXPECT_EQ(staleness(), "--");
    add_text(entry, "ga", "");
    const std::string old_shape = entry.shape;
    say("a | p | b");
    EXPECT_EQ(staleness(), "SS-");
    EXPECT_NE(entry.shape, old_shape);
    EXPECT_THAT(fresh_references_of(entry, "en"), IsEmpty());
    EXPECT_EQ(count_stale_references({&entry, 1}, "en"), 1);
}

TEST_F(EntryEdits, EachTextIsFreshAgainWhenItsOwnTriplesComeBack) {
    const Entry start = entry;
    say("x | p | b");
    say("y | p | b");
    say("a | p | b\nb | q | c");
    EXPECT_EQ(entry, start);

    say("x | p | b");
    edit_text(entry, 0, "About x.");
    say("b | q | c\na | p | b");
    EXPECT_EQ(staleness(), "S-");
    say("x | p | b");
    EXPECT_EQ(staleness(), "-S");
}

TEST_F(EntryEdits, NewWordsOrAConfirmationMakeATextFresh) {
    say("x | p | b");
    edit_text(entry, 0, " One. ");
    EXPECT_EQ(staleness(), "SS");
    edit_text(entry, 0, " Cafe\u0301. ");
    confirm_text(entry, 1);
    EXPECT_EQ(staleness(), "--");
    EXPECT_THAT(fresh_references_of(entry, "en"), ElementsAre("Caf\u00E9."));
}

TEST_F(EntryEdits, ATextWrittenBeforeAnyTripleIsNotStale) {
    entry = {};
    add_text(entry, "en", "One.");
    say("a | p | b");
    EXPECT_EQ(staleness(), "-");
    say("");
    say("x | p | b");
    EXPECT_EQ(staleness(), "S");
}

TEST_F(EntryEdits, NewTextsGetALidThatNoLanguageUses) {
    remove_text(entry, 0);
    add_text(entry, "ga", "A haon.");
    add_text(entry, "ga", "A dó.");
    EXPECT_THAT(entry.texts, ElementsAre(Field(&Text::lid, "Id2"), Field(&Text::lid, "Id1"), Field(&Text::lid, "Id3")));
}

TEST_F(EntryEdits, RefusesWhatNoFileCouldHold) {
    const Entry start = entry;
    EXPECT_THAT(
        [&] {
            edit_text(entry, 0,
                      "a\x0B"
                      "b");
        },
        fails_with("U+000B"));
    EXPECT_THAT([&] { add_text(entry, "en", "caf\xE9"); }, fails_with("UTF-8"));
    EXPECT_THAT([&] { edit_triples(entry, {{.subject = "a|b", .predicate = "p", .object = "o"}}); }, fails_with("|"));
    EXPECT_THAT([&] { remove_text(entry, 2); }, fails_with("no text 3", "has 2"));
    EXPECT_THAT([&] { remove_link(entry.links, 0); }, fails_with("no link 1"));
    EXPECT_EQ(entry, start);
}

TEST_F(EntryEdits, AFlawThatCameFromAFileDoesNotBlockOtherEdits) {
    entry.triples[0].object = "";
    edit_triples(entry, {entry.triples[1], entry.triples[0]});
    EXPECT_EQ(to_rows(entry.triples), "b | q | c\na | p | \n");
}

TEST_F(EntryEdits, EditsLinksWithoutMakingTextsStale) {
    add_link(entry.links, {.triple = *parse_triple("a | sameAs | а"), .direction = "en2ru"});
    add_link(entry.links, {.triple = *parse_triple("b | sameAs | b")});
    edit_link(entry.links, 1, {.triple = {.subject = " b", .predicate = "sameAs", .object = "б "}});
    remove_link(entry.links, 0);
    EXPECT_THAT(entry.links, ElementsAre(Link{.triple = *parse_triple("b | sameAs | б")}));
    EXPECT_EQ(staleness(), "--");
}

TEST(TripleRows, ReadsBarsAndSpreadsheetCells) {
    const TripleRows rows = parse_triple_rows("Subject\tPredicate\tObject\r\n"
                                              "a\tp\t\"x | y\"\t\t\r\n"
                                              "\t\t\r\n"
                                              "b|q|1 | 2\n"
                                              "c\t|\tr\t|\td");
    EXPECT_THAT(rows.mistakes, IsEmpty());
    EXPECT_EQ(to_rows(rows.triples), "a | p | \"x | y\"\nb | q | 1 | 2\nc | r | d\n");
}

TEST(TripleRows, ReadsASpreadsheetThatQuotesEveryCell) {
    const TripleRows rows = parse_triple_rows("\"Subject\"\t\"Property\"\t\"Object\"\n\"a\"\t\"p\"\t\"\"\"x\"\"\"\n");
    EXPECT_EQ(to_rows(rows.triples), "a | p | \"x\"\n");
}

TEST(TripleRows, RefusesColumnsInAnotherOrder) {
    EXPECT_THAT([] { triples_in_rows("subject\tobject\tpredicate\na\tb\tp", Message(phrase("mine.txt"))); },
                fails_with("line 1", "in the order"));
}

TEST(TripleRows, NamesEachBadLine) {
    const std::string text = "a | p | b\n\njust words\na\tp\na\tp\tb\tc\na |  | b\n";
    EXPECT_THAT(parse_triple_rows(text).mistakes,
                ElementsAre(Field(&RowMistake::line, 3), Field(&RowMistake::line, 4), Field(&RowMistake::line, 5),
                            Field(&RowMistake::line, 6)));
    EXPECT_THAT([&] { triples_in_rows(text, Message(phrase("mine.txt"))); },
                fails_with("mine.txt, line 3", "subject | predicate | object"));
}

} // namespace
} // namespace verbena
