#include "base/json.h"
#include "export_test.h"
#include "inputs/archive.h"
#include "odd_xml.h"
#include "text/lines.h"

namespace verbena {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

Entry entry_saying(std::initializer_list<const char*> contents, const char* language = "en") {
    Entry entry{.eid = "Id1", .category = "City", .triples = {*parse_triple("Alba | capital | Vela")}};
    for (const char* content : contents) {
        entry.texts.push_back({.language = language, .content = content});
    }
    return entry;
}

class Formats : public ExportTest {
protected:
    auto writing(const Entry& entry, const fs::path& name) {
        return [this, entry, name] { write({entry_saying({}), entry}, name); };
    }

    Corpus risky{entry_saying({"=1+1", " @SUM(A1)", "'-5", "'tis <b> & {{x}}", "a;=b"})};
};

TEST_F(Formats, AreChosenByTheName) {
    for (const ExportChoice& choice : export_choices()) {
        EXPECT_EQ(export_format_of("out" + std::string(choice.extension)), choice.format);
    }
    EXPECT_EQ(export_choices().size(), enum_names<ExportFormat>.size());
    EXPECT_EQ(export_format_of("OUT.XLSX"), ExportFormat::xlsx);
    EXPECT_EQ(export_format_of("webnlg-3.0/"), ExportFormat::folder);
    EXPECT_THAT([] { export_format_of("out.xls"); }, fails_with("out.xls", ".xlsx"));
}

TEST_F(Formats, XmlHasEveryAttributeThatTheOfficialReaderNeeds) {
    EXPECT_EQ(written({entry_saying({"=1 <b> & {{x}}"})}), R"(<?xml version="1.0" encoding="utf-8"?>
<benchmark>
  <entries>
    <entry category="City" eid="Id1" shape="" shape_type="" size="1">
      <modifiedtripleset>
        <mtriple>Alba | capital | Vela</mtriple>
      </modifiedtripleset>
      <lex comment="" lang="en" lid="">=1 &lt;b&gt; &amp; {{x}}</lex>
    </entry>
  </entries>
</benchmark>
)");
}

TEST_F(Formats, JsonHasTheOfficialLayout) {
    EXPECT_EQ(read_json(write({entry_saying({"Vela."})}, "out.json")), Json::parse(R"({"entries": [{"1": {
        "category": "City", "xml_id": "Id1", "size": "1", "shape": "", "shape_type": "",
        "modifiedtripleset": [{"subject": "Alba", "property": "capital", "object": "Vela"}],
        "originaltriplesets": {"originaltripleset": []},
        "lexicalisations": [{"lang": "en", "xml_id": "", "comment": "", "lex": "Vela."}],
        "dbpedialinks": [], "links": []}}]})"));
}

TEST_F(Formats, CsvAndTsvKeepFormulasFromSpreadsheets) {
    EXPECT_THAT(written(risky, "out.csv"), AllOf(HasSubstr(",'=1+1,"), HasSubstr(",' @SUM(A1),"), HasSubstr(",''-5,"),
                                                 HasSubstr(",'tis <b> & {{x}},"), HasSubstr(",\"a;=b\",")));
    EXPECT_THAT(written(risky, "out.tsv"), HasSubstr("\t'=1+1\t"));
    EXPECT_EQ(read(scratch / "out.csv").at(0).texts, risky[0].texts);
    EXPECT_EQ(read(scratch / "out.tsv").at(0).texts, risky[0].texts);
}

TEST_F(Formats, XlsxHoldsFormulasAsText) {
    const Archive workbook(written(risky, "out.xlsx"), "out.xlsx");
    EXPECT_THAT(workbook.read("xl/sharedStrings.xml"),
                AllOf(HasSubstr("<t>=1+1</t>"), HasSubstr("'tis &lt;b&gt; &amp; {{x}}")));
    EXPECT_THAT(workbook.read("xl/worksheets/sheet1.xml"), Not(HasSubstr("<f>")));
    EXPECT_EQ(read(scratch / "out.xlsx").at(0).texts, risky[0].texts);
}

TEST_F(Formats, TsvHasALineForEachText) {
    Entry entry = entry_saying({"One.", "Two."});
    entry.triples.push_back(*parse_triple("a | b | c"));
    EXPECT_THAT(read_lines(write({entry}, "out.tsv")),
                ElementsAre(HasSubstr("entry\teid"), HasSubstr("Vela ## a | b | c\ten\t\tOne."), HasSubstr("Two.")));
}

TEST_F(Formats, ReferencesArePaddedWithBlankLines) {
    Corpus corpus{entry_saying({"=1 <b>", "", "Two\nlines"}), entry_saying({}), entry_saying({"Three", "Old"})};
    corpus[2].texts[1].is_stale = true;
    write(corpus, "refs/reference.txt");
    EXPECT_THAT(files_below(scratch / "refs"),
                ElementsAre(Pair("reference0.txt", "=1 <b>\n\nThree\n"), Pair("reference1.txt", "Two lines\n\n\n")));
    EXPECT_THAT(warnings, AllOf(HasSubstr("1 stale text is left out"), HasSubstr("line break")));

    write({entry_saying({"One"})}, "refs/reference.txt");
    EXPECT_THAT(warnings, HasSubstr("reference1.txt is not part of this export"));
}

TEST_F(Formats, ReferencesAreNamedByLanguageUnlessOneIsChosen) {
    const Corpus corpus{entry_saying({"One"}), entry_saying({"Dau"}, "cy")};
    write(corpus, "all/r.txt");
    EXPECT_THAT(files_below(scratch / "all"), ElementsAre(Pair("cy_r0.txt", "\nDau\n"), Pair("en_r0.txt", "One\n\n")));
    write(corpus, "one/r.txt", {.language = "cy"});
    EXPECT_THAT(files_below(scratch / "one"), ElementsAre(Pair("r0.txt", "\nDau\n")));
    EXPECT_THAT([&] { write(corpus, "r.txt", {.language = "ga"}); }, fails_with("no texts in Irish"));
}

TEST_F(Formats, WarnOfWhatTheyLeaveOut) {
    Corpus corpus = saved("odd.xml", odd_xml);
    corpus[1].texts[0].is_stale = true;
    corpus[2].links.push_back({.triple = *parse_triple("a | b | c | d")});
    write(corpus, "out.csv");
    EXPECT_THAT(warnings, AllOf(HasSubstr("original triple sets (entries: 1, first: 1)"),
                                HasSubstr("links (entries: 1, first: 3)"), HasSubstr("<template>")));
    write(corpus, "out.jsonl");
    EXPECT_EQ(warnings, "Only XML keeps this markup of the original files: <references>, <template>, <x:empty>, id, "
                        "x:checked, x:score.\n");
    write(corpus, "out.xml");
    EXPECT_THAT(warnings, AllOf(HasSubstr("stale"), HasSubstr("official reader")));
}

TEST_F(Formats, RefuseWhatWouldNotReadBack) {
    const Entry barred{.triples = {{.subject = "a|b", .predicate = "c", .object = "d"}}};
    EXPECT_THAT(writing({}, "out.json"), fails_with("Entry 2 has no triples"));
    EXPECT_THAT(writing(barred, "out.xml"), fails_with("Entry 2 has a bar"));
    EXPECT_THAT(writing(barred, "out.tsv"), fails_with("Entry 2 has a bar"));
    EXPECT_THAT(writing({.triples = {*parse_triple("a | b | c\nd")}}, "out.csv"), fails_with("Entry 2", "line break"));
    EXPECT_THAT(writing(entry_saying({"\x0B"}), "out.xml"), fails_with("Entry 2", "U+000B"));
    EXPECT_THAT(writing(entry_saying({"\uFFFF"}), "out.xml"), fails_with("Entry 2", "U+FFFF"));
    EXPECT_THAT(writing(entry_saying({"\xFF"}), "out.jsonl"), fails_with("Entry 2", "UTF-8"));
    EXPECT_THAT(writing(entry_saying({std::string(40'000, 'a').c_str()}), "out.xlsx"), fails_with("Entry 2", "32,767"));
    EXPECT_THAT([this] { write({}, "out.xml"); }, fails_with("no entries"));
    EXPECT_THAT(files_below(scratch.path()), testing::IsEmpty());
}

} // namespace
} // namespace verbena
