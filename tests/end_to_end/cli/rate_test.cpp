#include "command_test.h"
#include "text/lines.h"

namespace verbena {
namespace {

TEST_F(CommandTest, RatesBlindAndSumsUp) {
    write_lines(folder / "long.txt", std::vector<std::string>(30, "This is the longer text ."));
    write_lines(folder / "short.txt", std::vector<std::string>(30, "Short."));
    run_for_json("project create p sample/dev.xml");
    run_for_json("project import-outputs p long.txt short.txt --lang en");
    expect_refusal("ratings results p", 1, {"no ratings"});

    const std::string item = run_for_json("rate p")["item"];
    const Json rated = run_for_json("rate p " + item +
                                    " --data-coverage 10 --relevance 20 --correctness 30 --text-structure 40 "
                                    "--fluency 50 --mistakes 'omission triple 1'");
    EXPECT_EQ(rated["scores"]["fluency"], 50);
    EXPECT_THAT(rated["text"].get<std::string>(), testing::AnyOf("This is the longer text.", "Short."));
    EXPECT_NE(run_for_json("rate p")["item"], item);
    EXPECT_EQ(run_for_json("rate p 1.1 --prefer b")["preference"], "second");
    expect_refusal("rate p 1.3 --fluency 5", 1, {"1.1 to 1.2"});
    expect_refusal("rate p --fluency 5", 2, {"Name the item"});

    EXPECT_THAT(run("ratings results p").out, testing::AllOf(testing::HasSubstr("50.0"), testing::HasSubstr("Wins")));
    run_for_json("report p --parts ratings --out r.md");
    EXPECT_THAT(read_file(folder / "r.md"), testing::HasSubstr("Omission"));
    EXPECT_EQ(run_for_json("ratings export p --out r.csv")["rows"], 2);
    EXPECT_EQ(run_for_json("ratings import p r.csv")["changed"], 0);
}

} // namespace
} // namespace verbena
