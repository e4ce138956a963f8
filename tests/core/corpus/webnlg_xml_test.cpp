#include "corpus/webnlg_xml.h"
#include "examples.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Corpus parse_entries(std::string_view entries) {
    return parse_webnlg_xml(benchmark(entries), "corpus.xml", Subset::unassigned);
}

TEST(WebnlgXml, ReadsOriginalTriplesInsideTheModifiedSet) {
    const Corpus corpus =
        parse_entries("<entry><modifiedtripleset><otriple>a | b | c</otriple></modifiedtripleset></entry>");
    EXPECT_THAT(corpus.at(0).triples, ElementsAre(Triple{.subject = "a", .predicate = "b", .object = "c"}));
}

TEST(WebnlgXml, ReadsTheTextAndNotWhatSurroundsIt) {
    const Corpus corpus =
        parse_entries(entry_about("A", "<lex>\n <template>AGENT</template>\n <text>One. </text>\n</lex>"
                                       "<lex>\n  Two <!-- note -->and <![CDATA[<3]]>\n</lex>"
                                       "<lex><i>Three</i> <i>words</i> here</lex>"));
    EXPECT_THAT(references_of(corpus.at(0), "en"), ElementsAre("One.", "Two and <3", "Three words here"));
}

TEST(WebnlgXml, KeepsEntriesWithoutTexts) {
    const Corpus corpus = parse_entries(entry_about("A") + entry_about("B", "<lex/>"));
    EXPECT_EQ(subjects_of(corpus), "AB");
    EXPECT_THAT(references_of(corpus.at(1), "en"), IsEmpty());
}

TEST(WebnlgXml, KnowsEveryMarkOfEnglish) {
    const Corpus corpus =
        parse_entries(entry_about("A", "<lex>1</lex><lex lang=''>2</lex><lex lang='EN'>3</lex><lex lang='cy'>4</lex>"));
    EXPECT_THAT(references_of(corpus.at(0), "en"), ElementsAre("1", "2", "3"));
}

TEST(WebnlgXml, KeepsABareAmpersand) {
    EXPECT_EQ(subjects_of(parse_entries(entry_about("A&M & B&amp;Q"))), "A&M & B&Q");
}

TEST(WebnlgXml, GivesRepeatedEntriesIdsOfTheirOwn) {
    const Corpus corpus = parse_entries(entry_about("A") + entry_about("A"));
    EXPECT_NE(corpus.at(0).id, corpus.at(1).id);
    EXPECT_EQ(corpus.at(0).id, parse_entries(entry_about("B") + entry_about("A", "<lex>x</lex>")).at(1).id);
}

TEST(WebnlgXml, NamesTheLineAndCauseOfAMistake) {
    const auto parsing = [](const std::string& second) {
        return [second] { parse_entries(entry_about("A") + second); };
    };
    EXPECT_THAT(parsing("<entry><modifiedtripleset>\n<mtriple>a | b</mtriple></modifiedtripleset></entry>"),
                fails_with("corpus.xml, line 5", "\"a | b\" is not a triple"));
    EXPECT_THAT(parsing("<entry><lex>x</lex></entry>"), fails_with("line 4", "no triples"));
    EXPECT_THAT(parsing("<entry><generatedtripleset/></entry>"), fails_with("line 4", "text-to-RDF"));
    EXPECT_THAT(parsing("\n<entry><lex>x</entry>"), fails_with("line 5", "mismatch"));
}

TEST(WebnlgXml, RefusesWhatIsNotWebnlg) {
    EXPECT_THAT([] { parse_webnlg_xml("\n<html/>", "a.xml"); }, fails_with("a.xml, line 2", "<html>"));
    EXPECT_THAT([] { parse_webnlg_xml("", "a.xml"); }, fails_with("a.xml holds no XML"));
    EXPECT_THAT([] { parse_entries(""); }, fails_with("line 1", "no <entries> with an <entry>"));
}

} // namespace
} // namespace verbena
