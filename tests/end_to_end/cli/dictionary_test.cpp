#include "command_test.h"

namespace verbena {
namespace {

using testing::HasSubstr;

class DictionaryCommands : public CommandTest {
protected:
    DictionaryCommands() {
        write_file(folder / "c.xml", R"(<benchmark><entries><entry category="City" eid="1"><modifiedtripleset>
            <mtriple>Alba | leaderName | Ana</mtriple><mtriple>Alba | river | Ural</mtriple>
            <mtriple>Orsk | river | Ural</mtriple></modifiedtripleset><lex lang="cy">Mae Alba ar afon.</lex>
            </entry></entries></benchmark>)");
        write_file(folder / "a.csv", "river,afon\n");
        write_file(folder / "b.json", R"({"leader name": "arweinydd"})");
    }

    static constexpr auto translated = " --lang cy --prompt interno-simple-translated";
};

TEST_F(DictionaryCommands, PromptsTakeSeveralFilesAndCountWhatIsMissing) {
    expect_refusal(std::string("prompts c.xml") + translated, 1, {"--dictionary"});
    const Outcome partly = run(std::string("prompts --dictionary a.csv c.xml") + translated);
    EXPECT_THAT(partly.out, HasSubstr("{ Alba | leader name | Ana }; { Alba | afon | Ural }"));
    EXPECT_THAT(partly.err, HasSubstr("stay in English: 1 (leaderName)"));

    const Outcome wholly = run(std::string("prompts c.xml --dictionary a.csv --dictionary b.json") + translated);
    EXPECT_THAT(wholly.out, HasSubstr("{ Alba | arweinydd | Ana }"));
    EXPECT_EQ(wholly.err, "");
    EXPECT_THAT(run("prompts c.xml --lang cy --dictionary a.csv").err, HasSubstr("not used"));
}

TEST_F(DictionaryCommands, EditAProjectsDictionary) {
    run_for_json("project create p c.xml");
    EXPECT_EQ(run_for_json("dictionary missing p --lang cy")["terms"][0]["term"], "river");
    EXPECT_EQ(run_for_json("dictionary import p a.csv b.json --lang Welsh")["added"], 2);
    run_for_json("dictionary set p leaderName 'enw arweinydd' --lang cy");
    run_for_json("dictionary set p river '' --lang cy");
    EXPECT_EQ(run_for_json("dictionary missing p --lang cy")["terms"].size(), 2);
    run_for_json("project undo p");
    EXPECT_THAT(run(std::string("prompts p") + translated).out, HasSubstr("| enw arweinydd | Ana }; { Alba | afon |"));

    EXPECT_EQ(run_for_json("dictionary export p --lang cy --out d.json")["missing"], 1);
    EXPECT_EQ(read_json(folder / "d.json"), Json({{"river", "afon"}, {"leaderName", "enw arweinydd"}, {"City", ""}}));
    expect_refusal("dictionary export p --lang cy --out d.json", 1, {"d.json"});
}

TEST_F(DictionaryCommands, ARunRemembersItsDictionaryAndMarkers) {
    write_file(folder / "mine.mustache", "{{#triples}}<p> {{predicate_translated}}{{/triples}}");
    run_for_json("train --model tiny --train c.xml --lang cy --prompt mine.mustache --dictionary a.csv --out run "
                 "--max-steps 2 --max-new-tokens 2");
    EXPECT_THAT(read_file(folder / "run/train.jsonl"), HasSubstr("<p> leader name<p> afon"));
    fs::remove(folder / "a.csv");

    EXPECT_THAT(run("generate c.xml --model run --out 1.txt").err, HasSubstr("stay in English: 1 (leaderName)"));
    const Outcome extended = run("generate c.xml --model run --dictionary b.json --out 2.txt");
    EXPECT_EQ(extended.status, 0);
    EXPECT_THAT(extended.err, Not(HasSubstr("English")));

    const Json statistics =
        run_for_json("prompts c.xml --lang cy --prompt mine.mustache --dictionary b.json --stats --model run");
    EXPECT_EQ(statistics["prompts"]["longest"][0]["entry"], 1);
    EXPECT_EQ(statistics["new_markers"], Json::array());
    expect_refusal("prompts c.xml --lang cy --stats", 2, {"--model"});
}

TEST_F(DictionaryCommands, AModelFillsWhatNobodyTyped) {
    write_file(folder / "pairs.jsonl", R"({"source": "Translate from En to Welsh: leader name", "target": "arweinydd."}
        {"source": "Translate from En to Welsh: City", "target": "Dinas"}
        {"source": "Translate from En to Welsh: river", "target": "a b c d e"})");
    run_for_json("train --model tiny --train pairs.jsonl --lang cy --out run --max-steps 120 --dropout 0");
    EXPECT_EQ(run_for_json("dictionary fill c.xml --lang cy --model run --out rambling.csv")["missing"], 1);
    run_for_json("project create p c.xml");
    run_for_json("dictionary import p a.csv --lang cy");
    expect_refusal("dictionary fill c.xml --lang cy --model run", 2, {"--out"});

    EXPECT_EQ(run_for_json("dictionary fill p --lang cy --model run"), Json({{"filled", 2}, {"missing", 0}}));
    const Json terms = run_for_json("dictionary show p --lang cy")["terms"];
    EXPECT_EQ(terms[0]["translation"], "afon");
    EXPECT_EQ(terms[0]["machine"], false);
    EXPECT_EQ(terms[1]["translation"], "arweinydd");
    EXPECT_EQ(terms[1]["machine"], true);

    EXPECT_EQ(run_for_json("dictionary fill p --lang cy --model run")["filled"], 0);
    run_for_json("dictionary set p City Tref --lang cy");
    EXPECT_EQ(run_for_json("dictionary fill p --lang cy --model run --again --out d.json")["filled"], 1);
    EXPECT_EQ(read_json(folder / "d.json")["City"], "Tref");
}

} // namespace
} // namespace verbena
