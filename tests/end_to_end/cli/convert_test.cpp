#include "command_test.h"

namespace verbena {
namespace {

using Convert = CommandTest;

TEST_F(Convert, KeepsTheCountsInEveryFormat) {
    const Json counts = run_for_json("stats sample");
    for (const std::string name : {"a.xml", "a.json", "a.jsonl", "a.csv", "a.tsv", "a.xlsx", "tŷ bach"}) {
        EXPECT_EQ(run_for_json("convert sample --out '" + name + "'")["entries"], counts["entries"]);
        EXPECT_EQ(run_for_json("stats '" + name + "'"), counts) << name;
    }
    EXPECT_EQ(read_file(folder / "tŷ bach/dev.xml"), read_file(folder / "sample/dev.xml"));
}

TEST_F(Convert, WritesReferencesThatScoreAsTheCorpusDoes) {
    const Json result = run_for_json("convert sample --subset test --lang Welsh --out reference.txt");
    EXPECT_EQ(result["files"][0], "reference0.txt");
    const Json scores = run_for_json("score reference0.txt --corpus sample --subset test --lang cy --metrics ter");
    EXPECT_EQ(scores["systems"][0]["scores"]["ter"], 0);
}

TEST_F(Convert, WritesANamedFormatUnderAnyName) {
    EXPECT_EQ(run("convert sample/dev.xml --format xml --out dev.copy").out, "");
    EXPECT_EQ(read_file(folder / "dev.copy"), read_file(folder / "sample/dev.xml"));
}

TEST_F(Convert, ReplacesAFileOnlyWithForce) {
    write_file(folder / "mine.json", "mine");
    expect_refusal("convert sample --out mine.json", 1, {"mine.json", "--force"});
    EXPECT_EQ(read_file(folder / "mine.json"), "mine");
    EXPECT_EQ(run("convert sample --out mine.json --force").status, 0);
    EXPECT_TRUE(read_json(folder / "mine.json").contains("entries"));
}

TEST_F(Convert, RefusesAnUnknownExtensionAndAMissingDestination) {
    expect_refusal("convert sample --out a.docx", 1, {"a.docx", ".xlsx"});
    expect_refusal("convert sample", 2, {"--out"});
}

} // namespace
} // namespace verbena
