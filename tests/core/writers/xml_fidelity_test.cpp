#include "actions/corpora/projects.h"
#include "corpus/source_file.h"
#include "editing/entry_edits.h"
#include "export_test.h"
#include "odd_xml.h"
#include "text/unicode.h"

namespace verbena {
namespace {

using testing::HasSubstr;
using testing::Not;

class XmlFidelity : public ExportTest {
protected:
    /// The file with each `from` changed into its `to`.
    static std::string changed(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
        std::string xml(odd_xml);
        for (const auto& [from, to] : changes) {
            EXPECT_THAT(xml, HasSubstr(std::string(from)));
            xml = replace_all(xml, from, to);
        }
        return xml;
    }

    Corpus corpus = saved("odd.xml", odd_xml);
};

TEST_F(XmlFidelity, GivesAnUneditedFileBackByteForByte) {
    for (const std::string& xml : {changed({}), changed({{"\n", "\r\n"}}), "\xEF\xBB\xBF" + changed({})}) {
        EXPECT_EQ(written(saved("in.xml", xml)), xml);
        EXPECT_EQ(warnings, "");
    }
}

TEST_F(XmlFidelity, ChangesOnlyAnEditedText) {
    edit_text(corpus[0], 0, "Alba's \"seat\" is <Vela>.");
    edit_text(corpus[1], 0, "Ana leads Vela.");
    EXPECT_EQ(written(corpus), changed({{"Vela is the capital of Alba.", "Alba's \"seat\" is &lt;Vela&gt;."},
                                        {R"(<lex lid="Id1"/>)", R"(<lex lid="Id1">Ana leads Vela.</lex>)"}}));
}

TEST_F(XmlFidelity, ChangesOnlyAnEditedTripleAndKeepsItsSpelling) {
    corpus[0].triples[1].object = "\"Down\"";
    corpus[0].eid = "it's";
    EXPECT_EQ(written(corpus),
              changed({{"Alba|motto|&quot;Up", "Alba | motto | &quot;Down"}, {"'Id1'", "'it&#39;s'"}}));
}

TEST_F(XmlFidelity, MovesATripleWithItsAttributesAndComment) {
    std::swap(corpus[0].triples[0], corpus[0].triples[1]);
    const std::string first = "\n\t\t\t\t<mtriple id=\"t1\">Alba | capital | Vela</mtriple> <!-- checked -->";
    const std::string second = "\n\t\t\t\t<mtriple id=\"t2\">Alba|motto|&quot;Up&quot;</mtriple>";
    EXPECT_EQ(written(corpus), changed({{first + second, second + first}}));
}

TEST_F(XmlFidelity, AddsAndRemovesWholeLines) {
    corpus[0].texts.erase(corpus[0].texts.begin() + 1);
    corpus[0].links.push_back({.triple = *parse_triple("Vela | sameAs | Вела"), .direction = "en2ru"});
    corpus[1].triples.push_back(*parse_triple("Ana | age | 40"));
    EXPECT_EQ(written(corpus),
              changed({{"\t\t\t<lex lid=\"Id2\" lang=\"\">Alba&apos;s capital, 5&#160;km off, is Vela.</lex >\n", ""},
                       {"<links />",
                        "<links>\n\t\t\t\t<link direction=\"en2ru\">Vela | sameAs | Вела</link>\n\t\t\t</links>"},
                       {"size=\"1\"", "size=\"2\""},
                       {"Ana</otriple>", "Ana</otriple>\n\t\t\t\t<otriple>Ana | age | 40</otriple>"}}));
}

TEST_F(XmlFidelity, SpellsANewEntryWithTheFilesIndentation) {
    corpus.insert(corpus.begin() + 1, {.eid = "Id9", .triples = {*parse_triple("a | b | c")}});
    EXPECT_EQ(written(corpus), changed({{"</entry>\n\n", R"(</entry>
		<entry category="" eid="Id9" shape="" shape_type="" size="1">
			<modifiedtripleset>
				<mtriple>a | b | c</mtriple>
			</modifiedtripleset>
		</entry>

)"}}));
}

TEST_F(XmlFidelity, DropsTheAnnotationsOfARemovedTextOnly) {
    remove_text(corpus[0], 0);
    add_text(corpus[0], "ga", "Vela.");
    EXPECT_THAT(written(corpus), Not(HasSubstr("<template>")));
}

TEST_F(XmlFidelity, WarnsWhenAnEditTakesMarkupOutOfAText) {
    corpus = saved("in.xml", changed({{"5&#160;km", "<i>far</i>"}}));
    edit_text(corpus[0], 1, "Near.");
    EXPECT_THAT(written(corpus), HasSubstr(">Near.</lex >"));
    EXPECT_THAT(warnings, HasSubstr("entry Id1"));
}

TEST_F(XmlFidelity, MendsWhatOtherReadersWouldRefuse) {
    corpus = saved("in.xml", changed({{"Ana | age", "A&M &c; | âge"}, {"UTF-8", "ISO-8859-1"}, {"<3", "& <3"}}));
    EXPECT_EQ(written(corpus), changed({{"Ana | age", "A&amp;M &amp;c; | âge"}, {"UTF-8", "utf-8"}, {"<3", "& <3"}}));
}

TEST_F(XmlFidelity, JoinsFilesAndStatesWhatTheyLeftUnsaid) {
    saved("in/dev.xml", "<benchmark><entries><entry><modifiedtripleset><mtriple>a | b | c</mtriple>"
                        "</modifiedtripleset><lex>A.</lex></entry></entries></benchmark>");
    saved("in/train.xml", odd_xml);
    const std::string xml = written(read(scratch / "in"));
    EXPECT_THAT(xml, HasSubstr(R"(<entry category="" eid="" shape="" shape_type="" size="1" subset="dev">)"));
    EXPECT_THAT(xml, HasSubstr(R"(<lex lid="">A.)"));
    EXPECT_THAT(xml, HasSubstr(R"(subset="train" xmlns:x="urn:x">)"));
    EXPECT_THAT(xml, HasSubstr("<template>"));
    EXPECT_THAT(warnings, HasSubstr("train.xml has outside its entries"));
    EXPECT_THAT(warnings, Not(HasSubstr("dev.xml")));
}

TEST_F(XmlFidelity, WarnsWhenOnlyTheOldNameToldTheSubset) {
    corpus = saved("dev.xml", odd_xml);
    EXPECT_EQ(written(corpus, "new_dev.xml"), odd_xml);
    EXPECT_EQ(warnings, "");
    EXPECT_EQ(written(corpus, "new.xml"), odd_xml);
    EXPECT_THAT(warnings, HasSubstr("the dev set"));
}

TEST_F(XmlFidelity, MarksALanguageThatOnlyTheNameToldOnceThereIsAnother) {
    std::string entries;
    for (int number = 0; number < 40; ++number) {
        entries +=
            "<entry><modifiedtripleset><mtriple>a | b | " + std::to_string(number) +
            "</mtriple></modifiedtripleset><lex>Der Flughafen liegt sehr weit außerhalb dieser Stadt.</lex></entry>";
    }
    const std::string xml = "<benchmark><entries>" + entries + "</entries></benchmark>";
    corpus = saved("de/corpus.xml", xml);
    ASSERT_EQ(corpus[0].texts[0].language, "de");
    EXPECT_EQ(written(corpus), xml);
    EXPECT_THAT(warnings, HasSubstr("German"));

    add_text(corpus[0], "de", "Noch ein Satz.");
    EXPECT_EQ(read(write(corpus, "de/out.xml")), corpus);
    add_text(corpus[0], "en", "One more.");
    EXPECT_EQ(read(write(corpus, "out.xml")), corpus);
}

TEST_F(XmlFidelity, SpellsStandardXmlOnRequest) {
    const fs::path file = write(corpus, "out.xml", {.is_standard = true});
    EXPECT_THAT(read_file(file), Not(HasSubstr("<template>")));
    EXPECT_EQ(read(file), corpus);
}

TEST_F(XmlFidelity, OutlivesTheOriginalInAProject) {
    Project::create(scratch / "project", corpus);
    fs::remove(scratch / "odd.xml");
    Project project = Project::open(scratch / "project");
    EXPECT_EQ(written(project.corpus()), odd_xml);

    project.apply({.changes = {RemoveEntry{corpus[0].id}}});
    EXPECT_THAT(written(project.corpus()), Not(HasSubstr("<template>")));
    project.restore_entry(corpus[0].id, 1);
    EXPECT_EQ(written(project.corpus()), odd_xml);
}

TEST_F(XmlFidelity, ComesIntoAProjectWithItsEntries) {
    Project project = Project::create(scratch / "project", {});
    Project other_writer = Project::open(project.folder());
    project.apply(add_entries(project.corpus(), corpus));
    project.undo();
    project.redo();
    other_writer.refresh();
    EXPECT_EQ(written(other_writer.corpus()), odd_xml);
}

TEST_F(XmlFidelity, RefusesADamagedCopy) {
    SourceFile source = *corpus[0].provenance.origins.at(0).file;
    source.bytes = packed_text_of(source);
    source.is_packed = true;
    ASSERT_EQ(text_of(source), odd_xml);
    source.bytes.pop_back();
    EXPECT_THAT([&] { text_of(source); }, fails_with("odd.xml is damaged"));
}

} // namespace
} // namespace verbena
