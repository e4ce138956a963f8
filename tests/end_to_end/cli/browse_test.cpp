#include "actions/corpora/projects.h"
#include "command_test.h"

namespace verbena {
namespace {

class BrowseCommands : public CommandTest {
protected:
    BrowseCommands() {
        write_file(folder / "train.xml", R"(<benchmark><entries>
            <entry category="Pilot" eid="1">
              <modifiedtripleset><mtriple>Ana_Vela | birthPlace | Alba</mtriple></modifiedtripleset>
              <lex>Ana Vela was born in Alba.</lex><lex lang="cy">Ganed Ana Vela ger dŵr Alba.</lex></entry>
            <entry category="City" eid="2">
              <modifiedtripleset><mtriple>Ben | birthPlace | Bruna</mtriple></modifiedtripleset>
              <lex>Ben was born in Bruna.</lex><lex lang="ru">Ben was born there.</lex></entry>
            </entries></benchmark>)");
        write_file(folder / "mine.txt", "Alba bore Ana Vela.\nBen hails from Bruna.\n");
        Project::create(folder / "project", load_corpus(std::array{folder / "train.xml"}, BadFiles::fail, {}));
    }

    Corpus stored() const { return Project::open(folder / "project").corpus(); }
};

TEST_F(BrowseCommands, SearchShowsWhereItFoundEachTerm) {
    EXPECT_EQ(run("search 'DWR' train.xml").out,
              "1  text 2 (cy)  Ganed Ana Vela ger [dŵr] Alba.\nFound 1 of 2 entries.\n");
    EXPECT_EQ(run_for_json("search alba project --in texts --lang Welsh")["entries"][0]["matches"],
              Json::parse(R"([{"in": "text", "number": 2, "language": "cy", "text": "Ganed Ana Vela ger dŵr Alba.",
                               "ranges": [[23, 27]]}])"));
    EXPECT_EQ(run_for_json("search hails train.xml --outputs mine.txt --lang en")["entries"][0]["matches"][0]["system"],
              "mine");
}

TEST_F(BrowseCommands, SearchTakesSwitchesAndFilters) {
    EXPECT_EQ(run_for_json("search dwr train.xml --exact")["found"], 0);
    EXPECT_EQ(run_for_json("search bor train.xml --whole-words")["found"], 0);
    EXPECT_EQ(run_for_json("search --regex '^b.n$' --in triples,links train.xml")["found"], 1);
    EXPECT_THAT(run("search '' train.xml --without cy").out, testing::StartsWith("2  City  Ben | birthPlace | Bruna"));
    Project::create(folder / "large", sample_corpus());
    EXPECT_EQ(run_for_json("search '' large --subset test")["of"], sample_corpus().size());
    EXPECT_EQ(run_for_json("search '' large --subset dev")["found"], 30);
    const Json limited = run_for_json("search born train.xml --limit 1");
    EXPECT_EQ(limited["found"], 2);
    EXPECT_EQ(limited["entries"].size(), 1);
    expect_refusal("search --regex 'a(' train.xml", 1, {"missing closing parenthesis"});
    expect_refusal("search a train.xml --category city", 1, {"no category \"city\"", "City, Pilot"});
    expect_refusal("search a train.xml --lang ga", 1, {"no texts in Irish"});
    expect_refusal("search a train.xml --outputs mine.txt", 2, {"--lang"});
}

TEST_F(BrowseCommands, ReplaceOnlyPreviewsUnlessTold) {
    const Corpus before = stored();
    const Outcome preview = run("replace born 'b$1' project --lang en");
    EXPECT_THAT(preview.out, testing::HasSubstr("2.  entry 2, text 1 (en)  - Ben was [born] in Bruna.\n"));
    EXPECT_THAT(preview.out, testing::HasSubstr("+ Ben was [b$1] in Bruna.\n"));
    EXPECT_THAT(preview.out, testing::HasSubstr("Add --apply to make 2 changes in 2 entries."));
    EXPECT_EQ(run_for_json("replace BORN raised project")["changes"], 0);
    EXPECT_EQ(run_for_json("replace BORN raised project --loose --only 1,3")["changes"], 2);
    EXPECT_EQ(stored(), before);

    const Json result = run_for_json(R"(replace --regex 'born (\w+)' '$1 fact born' project --skip 1 --apply)");
    EXPECT_EQ(result["changes"], 2);
    EXPECT_EQ(result["rows"][0]["kept"], false);
    EXPECT_EQ(stored()[0], before[0]);
    EXPECT_EQ(stored()[1].texts[0].content, "Ben was in fact born Bruna.");
    EXPECT_EQ(run_for_json("search '' project --state edited")["entries"][0]["entry"], 2);
    Project::open(folder / "project").undo();
    EXPECT_EQ(stored(), before);
}

TEST_F(BrowseCommands, ReplaceRefusesFilesAndRowsThatItLacks) {
    expect_refusal("replace a b train.xml --apply", 1, {"train.xml is not a project"});
    expect_refusal("replace Ben Bob project --only 9 --apply", 2, {"no row 9"});
    expect_refusal("replace Ben Bob project --skip 1,x --apply", 2, {"--skip takes the numbers of rows"});
    expect_refusal("replace '' b project", 1, {"nothing to find"});
    EXPECT_THAT(run("replace Ben '' project --in triples --apply").out, testing::HasSubstr("Left out. A triple needs"));
    EXPECT_EQ(stored()[1].triples[0].subject, "Ben");
}

TEST_F(BrowseCommands, ConcordanceCountsWordingsAndLinesUpKeywords) {
    const Json voices = run_for_json("concordance birthPlace train.xml --lang en --outputs mine.txt")["voices"];
    ASSERT_EQ(voices.size(), 2);
    EXPECT_EQ(voices[0]["wordings"], Json::parse(R"([{"wording": "X was born in Y", "count": 2}])"));
    EXPECT_EQ(voices[1]["system"], "mine");
    EXPECT_EQ(voices[1]["lines"][0]["subject"], Json({10, 18}));
    const std::string table = run("concordance birthPlace project --lang en").out;
    EXPECT_THAT(table, testing::HasSubstr("entry 1" + std::string(32, ' ') + "[Ana Vela] was born in [Alba].\n"));
    EXPECT_THAT(table, testing::HasSubstr("entry 2" + std::string(37, ' ') + "[Ben] was born in [Bruna].\n"));
    expect_refusal("concordance birthplace train.xml", 1, {"no predicate", "birthPlace"});
}

TEST_F(BrowseCommands, ProblemsAreListedByKind) {
    EXPECT_EQ(run("problems train.xml").out,
              "Wrong script: 1\n  entry 2, text 2  A text in Russian is written mostly in the Latin script.\n");
    run_for_json("replace Alba Corva project --in triples --apply");
    const Json report = run_for_json("problems project --limit 1");
    EXPECT_EQ(report["counts"], Json({{"wrong-script", 1}, {"stale-text", 2}}));
    ASSERT_EQ(report["problems"].size(), 2);
    EXPECT_EQ(report["problems"][1]["sites"], Json::parse(R"([{"entry": 1, "text": 1}])"));
    EXPECT_EQ(run("problems project --kind empty-text").out, "No problems were found.\n");
}

} // namespace
} // namespace verbena
