#include "actions/corpora/projects.h"
#include "command_test.h"
#include "text/lines.h"

namespace verbena {
namespace {

class CorpusCommands : public CommandTest {
protected:
    CorpusCommands() {
        write_file(folder / "tŷ bach.xml", R"(<benchmark><entries><entry category="City" eid="1"><modifiedtripleset>
            <mtriple>Alba | mayor | Ana_Vela</mtriple>
            <mtriple>Ana_Vela | age | 40</mtriple>
            <mtriple>Alba | country | Italy</mtriple>
            </modifiedtripleset><lex>One.</lex><lex>Two.</lex></entry></entries></benchmark>)");
    }

    /// The value of `key` on each line that `prompts` prints.
    Json prompt_column(const std::string& arguments, const char* key) const {
        Json column = Json::array();
        for (const std::string& line : split_lines(run("prompts " + arguments).out)) {
            column.push_back(Json::parse(line).at(key));
        }
        return column;
    }
};

TEST_F(CorpusCommands, StatsCountsACorpusOrOneSubset) {
    const Json small = run_for_json("stats 'tŷ bach.xml'");
    EXPECT_EQ(small["entries"], 1);
    EXPECT_EQ(small["triples"], 3);
    EXPECT_EQ(small["texts"], Json({{"en", 2}}));
    EXPECT_EQ(run_for_json("stats sample")["entries"], 320);
    EXPECT_EQ(run_for_json("stats sample --subset test")["texts"]["cy"], 12);
    EXPECT_THAT(run("stats sample").out, testing::ContainsRegex(R"(Welsh \(cy\) +90)"));
    expect_refusal("stats sample/dev.xml --subset test", 1, {"no test entries", "30 dev"});
}

TEST_F(CorpusCommands, BadFilesAreNamedOrSkipped) {
    expect_refusal("stats absent.xml", 1, {"absent.xml"});
    write_file(folder / "sample/broken.xml", "<benchmark>\n<entries>\n</benchmark>");
    expect_refusal("stats sample", 1, {"broken.xml", "line 3"});
    const Outcome skipping = run("stats sample --skip-bad-files --json");
    EXPECT_EQ(skipping.json()["entries"], 320);
    EXPECT_THAT(skipping.err, testing::HasSubstr("broken.xml"));
}

TEST_F(CorpusCommands, PromptsComeALineAPart) {
    const Outcome outcome = run("prompts 'tŷ bach.xml' --prompt cuni-wue --lang Welsh --split subject");
    EXPECT_EQ(split_lines(outcome.out).at(1), R"({"entry":1,"part":2,"source":"RDF-to-text in Welsh: )"
                                              R"(<extra_id_2> Ana Vela <extra_id_4> 40 <extra_id_3> age"})");
    EXPECT_EQ(prompt_column("'tŷ bach.xml' --lang en --split single", "part"), Json({1, 2, 3}));
    EXPECT_EQ(prompt_column("'tŷ bach.xml' --lang en --max-triples 2", "part"), Json({1, 2}));
}

TEST_F(CorpusCommands, TargetsComeALineAReference) {
    EXPECT_EQ(prompt_column("'tŷ bach.xml' --lang en --targets", "target"), Json::array({"One.", "Two."}));
    expect_refusal("prompts 'tŷ bach.xml' --lang ga --targets", 1, {"no texts in Irish", "English (en)"});
}

TEST_F(CorpusCommands, PromptsComeFromFilesAndProjects) {
    write_file(folder / "own.mustache", "File: {{#triples}}{{subject}}{{/triples}}");
    const PutWriting stored{
        .kind = ItemKind::prompt, .name = "own", .text = "Stored: {{#triples}}{{subject}}{{/triples}}"};
    Project::create(folder / "project", sample_corpus()).apply({.changes = {stored}});
    EXPECT_THAT(run("prompts sample --lang en --prompt own.mustache").out, testing::HasSubstr(R"("source":"File: )"));
    EXPECT_THAT(run("prompts project --lang en --prompt own").out, testing::HasSubstr(R"("source":"Stored: )"));
    expect_refusal("prompts sample --lang en --prompt own", 1, {"own", "cuni-wue"});
}

} // namespace
} // namespace verbena
