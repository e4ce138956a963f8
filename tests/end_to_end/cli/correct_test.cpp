#include "command_test.h"

namespace verbena {
namespace {

/// The Irish texts are model-written, and no speaker has checked them.
class CorrectCommand : public CommandTest {
protected:
    CorrectCommand() {
        write_file(folder / "corpus.xml", R"(<benchmark><entries>
<entry category="City" eid="1"><modifiedtripleset><mtriple>Cork | length | 5</mtriple></modifiedtripleset></entry>
<entry category="City" eid="2"><modifiedtripleset><mtriple>Cork | population | 500</mtriple></modifiedtripleset></entry>
<entry category="City" eid="3"><modifiedtripleset><mtriple>Ana | birthPlace | Cork</mtriple></modifiedtripleset></entry>
</entries></benchmark>)");
        write_file(folder / "english.txt", "Cork is 5 km long.\nCork has 500 people.\nAna was born in Cork.\n");
        write_file(folder / "mine.txt", "Tá Corcaig 5 km ar fad.\nTá 900 duine ag Corcaig.\nRugadh Ana i gCorcaig.\n");
        run_for_json("project create work corpus.xml");
        EXPECT_EQ(run_for_json("correct start work mine.txt --source english.txt --lang ga")["texts"], 3);
    }
};

TEST_F(CorrectCommand, GoesFromTheQueueToAnExport) {
    const std::string worst = run_for_json("correct queue work --limit 1")["texts"].at(0)["text"];
    EXPECT_EQ(run_for_json("correct show work " + worst)["source"], "Cork has 500 people.");
    run_for_json("correct edit work " + worst + " 'Tá 500 duine ag Corcaigh.'");
    run_for_json("correct approve work 2 --comment '[checked]'");
    EXPECT_EQ(run_for_json("correct fixes work 2")["fixes"].at(0)["about"], "Cork");

    EXPECT_EQ(run_for_json("correct fix work Corcaig Corcaigh --about cork")["texts"], 1);
    EXPECT_EQ(run_for_json("correct show work 1")["state"], "unreviewed");
    EXPECT_EQ(run_for_json("correct fix work Corcaig Corcaigh --about Cork --all --apply")["texts"], 2);
    run_for_json("correct reject work 1");

    const Json progress = run_for_json("correct progress work");
    EXPECT_EQ(progress["states"]["edited"], 1);
    EXPECT_NEAR(progress["hter"].get<double>(), 100.0 / 3, 0.01);
    ASSERT_EQ(run("convert work --layer mine --out out.xml").status, 0);
    EXPECT_THAT(read_file(folder / "out.xml"),
                testing::AllOf(testing::HasSubstr("i gCorcaigh."), testing::Not(testing::HasSubstr("900")),
                               testing::Not(testing::HasSubstr("ar fad"))));
}

TEST_F(CorrectCommand, RemovesACommentWithAnEmptyOne) {
    run_for_json("correct comment work 2 'Is it 900?'");
    EXPECT_EQ(run_for_json("correct show work 2")["comments"].size(), 1);
    run_for_json("correct comment work 2 ''");
    EXPECT_TRUE(run_for_json("correct show work 2")["comments"].empty());
}

TEST_F(CorrectCommand, DismissesAProblemUntilTheTextChanges) {
    run_for_json("correct dismiss work 2");
    EXPECT_EQ(run_for_json("correct show work 2")["dismissed"], 1);
    run_for_json("correct edit work 2 'Tá 900 duine i gCorcaigh.'");
    EXPECT_EQ(run_for_json("correct show work 2")["dismissed"], 0);
}

TEST_F(CorrectCommand, SuggestsFromTheGlossaryAndATrainedModel) {
    run_for_json("correct glossary work Cork Corcaigh --note 'The city'");
    ASSERT_EQ(run("train --model tiny --train sample/train.xml --lang ga --out run --max-steps 2").status, 0);
    const Json suggestions = run_for_json("correct suggest work 1 --model run")["suggestions"];
    ASSERT_EQ(suggestions.size(), 2U);
    EXPECT_EQ(suggestions[0]["words"], "Corcaigh");
    EXPECT_EQ(suggestions[1]["origin"], "The model run, from the triples");
}

TEST_F(CorrectCommand, NamesWhatIsWrong) {
    expect_refusal("correct approve work 1/Id9", 1, {"1/Id9", "1/Id"});
    expect_refusal("correct edit work 1", 2, {"--source"});
    expect_refusal("correct edit work 1 ' '", 2, {"WORDS", "empty"});
    expect_refusal("correct fix work a b --about Dublin", 1, {"Dublin"});
    expect_refusal("correct queue work --layer nllb", 1, {"nllb", "mine"});
    expect_refusal("correct glossary work --remove Cork", 1, {"Cork"});
}

} // namespace
} // namespace verbena
