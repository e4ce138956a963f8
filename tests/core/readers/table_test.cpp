#include "packing.h"
#include "readers/table_corpus.h"
#include "reading.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using TableCorpus = ReadingTest;

TEST_F(TableCorpus, GivesWhatOtherFormatsGiveWithAndWithoutAHeader) {
    for (const char* name : {"table.csv", "headless_cy.tsv"}) {
        const Corpus corpus = read_fixture(name);
        EXPECT_EQ(content_of(corpus, "en"), content_of(read_fixture("webnlg.xml"), "en")) << name;
        EXPECT_EQ(content_of(corpus, "cy"), content_of(read_fixture("gem.json"), "cy")) << name;
        EXPECT_EQ(corpus.back().category, "Airport");
    }
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(TableCorpus, ReadsFilesAsPeopleSaveThem) {
    const Corpus clean = read_as("a.csv", "eid,triples,text\n1,\"A,_B | c | D\",\"One, two.\"\n2,E | f | G,Three.\n");
    ASSERT_EQ(clean.size(), 2);
    for (const char* saved : {
             "\uFEFFeid,triples,text\r\n1,\"A,_B | c | D\",\"One, two.\"\r\n2,E | f | G,Three.",
             "sep=;\nEID;Triples;TEXT\n1;A,_B | c | D;One, two.\n2;E | f | G;Three.\n",
             "My corpus,,\n\nText,ID,Triples\n,,\n\"One, two.\",1,\"A,_B | c | D\"\n\nThree.,2,E | f | G\n,,\n",
             "eid, triples, text\r1, \"A,_B | c | D\", \"One, two.\"\r2, E | f | G, Three.\r",
             "eid\ttriples\ttext\n1\tA,_B | c | D\tOne, two.\neid\ttriples\ttext\n2\tE | f | G\tThree.\n",
         }) {
        EXPECT_EQ(read_as("a.csv", saved), clean) << saved;
    }
}

TEST_F(TableCorpus, JoinsTheRowsOfAnEntryWhereverTheyStand) {
    const Corpus corpus = read_as("a.tsv", "1.0\tCity\ta | b | c\tIt is one.\n2.0\tCity\ta | b | c\tIt is two.\n"
                                           "1.0\t\ta | b | c\tIt is three.\n");
    ASSERT_EQ(corpus.size(), 2);
    EXPECT_EQ(corpus[0].category, "City");
    EXPECT_THAT(references_of(corpus[0], "en"), ElementsAre("It is one.", "It is three."));
}

TEST_F(TableCorpus, ReadsTheEscapesOfAListInACell) {
    const std::string cell = R"(["Su\u00e1rez | a | \"\ud83d\ude00\"", 'O\'Neill | b | 5\xa0km\\h', 'c | d | \u12'])";
    EXPECT_THAT(read_as("a.tsv", "triples\n" + cell).at(0).triples,
                ElementsAre(parse_triple("Suárez | a | \"😀\""), parse_triple("O'Neill | b | 5\u00a0km\\h"),
                            parse_triple("c | d | \\u12")));
}

TEST_F(TableCorpus, KnowsTheWaysToPutSeveralTriplesInACell) {
    for (const std::string cell : {"a | b | c ## d | e | f", "a | b | c && d | e | f", "a | b | c<br>d | e | f",
                                   "\"a | b | c\r\nd | e | f\"", "['a | b | c', \"d | e | f\"]"}) {
        EXPECT_THAT(read_as("a.tsv", "triples\n" + cell).at(0).triples,
                    ElementsAre(parse_triple("a|b|c"), parse_triple("d|e|f")))
            << cell;
    }
    EXPECT_EQ(read_as("a.tsv", "triples\na | b | c ## d").at(0).triples.at(0).object, "c ## d");
    read_as("a.tsv", "triples\ttext\na | b | c / d | e | f\tHi.");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("is read as one triple")));
}

TEST_F(TableCorpus, RefusesWhatItWouldMisread) {
    const std::string start = "triples,text\na | b | c,\"One\ntwo.\"\n";
    EXPECT_THAT(reading("a.csv", start + "d | e | f,Three, four.\n"), fails_with("a.csv, line 4", "3 cells"));
    EXPECT_THAT(reading("a.csv", start + "d | e | f,\"Three.\n"), fails_with("line 4", "never closed"));
    EXPECT_THAT(reading("a.csv", start + "d | e,Three.\n"), fails_with("line 4", "not a triple"));
    EXPECT_THAT(reading("a.csv", start + ",Three.\n"), fails_with("line 4", "no triples"));
    EXPECT_THAT(reading("a.csv", start + "d | e | f,#NAME?\n"), fails_with("line 4", "spreadsheet"));
    EXPECT_THAT(reading("a.tsv", "a | b\tOne.\nc | d | e\tTwo.\nf | g | h\tSix."),
                fails_with("line 1", "not a triple"));
    EXPECT_THAT(reading("a.tsv", "a | b | c\t\"A \"\"b\"\".\"\nd | e | f\t\"G"), fails_with("line 2", "quote"));
    EXPECT_THAT(reading("a.csv", std::string("\xFF\xFEt\0r\0", 6)), fails_with("line 1", "UTF-8"));
    EXPECT_THAT(reading("a.csv", "name,age\nAna,7\n"), fails_with("no rows with triples", "--columns"));
}

TEST_F(TableCorpus, AsksForALanguageThatNothingTells) {
    const std::string table =
        "a | b | c\tThe town is in the north of the land.\tKaupunki sijaitsee maan pohjoisosassa, "
        "ja sen pormestari on Ana, joka syntyi siellä vuonna 1950.\n";
    EXPECT_THAT(reading("a.tsv", table), fails_with("column 3", "--text-lang"));
    hints.language = "fi";
    const Entry entry = read("a.tsv").at(0);
    EXPECT_THAT(references_of(entry, "en"), ElementsAre(HasSubstr("town")));
    EXPECT_THAT(references_of(entry, "fi"), ElementsAre(HasSubstr("Kaupunki")));
}

TEST_F(TableCorpus, WarnsOfSentencesThatItLeavesOut) {
    read_as("a.csv", "triples,text,draft\na | b | c,One.,This is not read.\n");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Column 3")));
}

TEST_F(TableCorpus, FollowsGivenColumns) {
    hints = {.columns = parse_columns("-,subject,predicate,object,text:Irish"), .first_line = 2};
    const Corpus corpus = read_as("a.csv", "x,S,P,O,T\n1,a,b,c,A haon.\n");
    EXPECT_THAT(content_of(corpus, "ga"),
                ElementsAre(testing::Pair(ElementsAre(parse_triple("a|b|c")), ElementsAre("A haon."))));
    EXPECT_THAT([] { parse_columns("triples,txt"); }, fails_with("\"txt\"", "text:L"));
}

TEST_F(TableCorpus, HasAPreviewWhoseHintsReadTheSame) {
    const Corpus corpus = read_fixture("headless_cy.tsv");
    TablePreview preview = preview_table(folder / "headless_cy.tsv", {});
    EXPECT_EQ(to_text(*preview.hints.columns), "eid,category,size,triples,text:en,text:cy");
    EXPECT_EQ(preview.rows.size(), 4);
    EXPECT_EQ(preview.entries, corpus);

    preview.hints.columns = parse_columns("triples");
    preview = preview_table(folder / "headless_cy.tsv", preview.hints);
    EXPECT_EQ(preview.rows.size(), 4);
    EXPECT_THAT(preview.problem.value_or(Message()).text(), HasSubstr("no rows with triples"));
}

TEST(ColumnHeadings, NameTextsAndTheirLanguages) {
    Columns columns;
    for (const char* heading :
         {"Reference 2", "Text in Welsh", "Irish (ga)", "text_pt-BR", "ref_gsw", "Text ID", "Notes"}) {
        columns.push_back(column_headed(heading));
    }
    EXPECT_EQ(to_text(columns), "text,text:cy,text:ga,text:pt-BR,text:gsw,lid,-");
}

TEST_F(TableCorpus, ReadsAWorkbooksStringsNumbersAndDates) {
    const Corpus corpus = read_as("a.xlsx", workbook_of(fixture("workbook.parts")));
    ASSERT_EQ(corpus.size(), 1);
    EXPECT_THAT(corpus[0].triples,
                ElementsAre(parse_triple("Alba|founded|1932-07-27"), parse_triple("Alba|width|0.1")));
    EXPECT_THAT(references_of(corpus[0], "en"), ElementsAre("Alba was founded\nin 1932 _x0041_."));
    EXPECT_EQ(corpus[0].eid, "7");
    EXPECT_EQ(corpus[0].subset, Subset::dev);
}

TEST_F(TableCorpus, ReadsEverySheetWithTriplesOrTheChosenOne) {
    const auto sheet = [](std::string_view text) {
        return fmt::format("%%<worksheet><sheetData><row><c t='str'><v>{}</v></c></row></sheetData></worksheet>", text);
    };
    const std::string workbook = workbook_of(
        "<workbook><sheets><sheet name='Notes' id='sheet1'/><sheet name='Train' id='sheet2'/><sheet name='Test' "
        "id='sheet3'/><sheet name='Old' id='sheet4' state='hidden'/></sheets></workbook>%%<sst/>%%<styleSheet/>" +
        sheet("Hello") + sheet("a | b | c") + sheet("d | e | f") + sheet("g | h | i"));
    const Corpus corpus = read_as("a.xlsx", workbook);
    ASSERT_EQ(corpus.size(), 2);
    EXPECT_EQ(corpus[1].subset, Subset::test);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("sheet Notes")));
    hints.sheet = "Test";
    EXPECT_THAT(read("a.xlsx"), ElementsAre(corpus[1]));
    hints.sheet = "Dev";
    EXPECT_THAT([&] { read("a.xlsx"); }, fails_with("Notes, Train, Test"));
}

TEST_F(TableCorpus, RefusesADamagedWorkbook) {
    EXPECT_THAT(reading("a.xlsx", workbook_of(replace_all(fixture("workbook.parts"), "<x:v>2<", "<x:v>9<"))),
                fails_with("a.xlsx is damaged", "sheet1.xml"));
    EXPECT_THAT(reading("a.xlsx", zip_of({{"a.txt", ""}})), fails_with("not an Excel workbook"));
    EXPECT_THAT(reading("a.xlsx", "\xD0\xCF\x11\xE0"), fails_with("password"));
}

} // namespace
} // namespace verbena
