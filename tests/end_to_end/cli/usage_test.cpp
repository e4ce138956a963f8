#include "base/version.h"
#include "command_test.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

namespace verbena {
namespace {

using Usage = CommandTest;

TEST_F(Usage, HelpAndVersionAreResults) {
    EXPECT_EQ(run("--version").out, fmt::format("verbena-cli {}\n", version()));
    const Outcome help = run("train --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, testing::HasSubstr("--max-minutes"));
}

TEST_F(Usage, WrongUsageEndsWithTwo) {
    expect_refusal("", 2, {"Name a command", "generate"});
    expect_refusal("statistics sample", 2, {"no command \"statistics\""});
    expect_refusal("stats", 2, {"CORPUS", "stats --help"});
    expect_refusal("stats sample --colour", 2, {"--colour"});
    expect_refusal("prompts sample --lang en --split halves", 2, {"halves", "subject"});
    expect_refusal("prompts sample --lang en --max-triples 0", 2, {"at least one triple"});
    expect_refusal("prompts sample --lang en --max-triples -1", 2, {"--max-triples"});
    expect_refusal("train --model tiny --train sample --out run", 2, {"--lang"});
    expect_refusal("train --model tiny --train sample/dev.xml --lang en --out ''", 2, {"--out is empty"});
    expect_refusal("train --model tiny --train sample/dev.xml --lang en --out run --batch 0", 2, {"batch size"});
    expect_refusal("train --model tiny --train sample --lang en --out run --dropout 0,1", 2, {"--dropout", "0,1"});
    expect_refusal("score out.txt --lang en", 2, {"--corpus or --refs"});
    expect_refusal("score out.txt --refs ref.txt --lang en --metrics bleu,rouge", 2, {"rouge", "chrf++"});
    EXPECT_FALSE(fs::exists(folder / "run"));
}

TEST_F(Usage, AFullDiskIsAFailure) {
    expect_refusal("stats sample >/dev/full", 1, {"standard output", "No space left"});
    expect_refusal("prompts sample --lang en >/dev/full", 1, {"standard output", "No space left"});
}

TEST_F(Usage, AClosedPipeEndsQuietly) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    ::close(ends[0]);
    const Outcome outcome = run(fmt::format("prompts sample --lang en >&{}", ends[1]));
    ::close(ends[1]);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Usage, ControlCharactersAreSpelledOut) {
    const std::string name = "\x1b[2J\u009b";
    write_file(folder / (name + ".txt"), "un dau\n");
    const std::string score = fmt::format("score '{0}.txt' --refs '{0}.txt' --lang cy", name);
    EXPECT_THAT(run(score).out, testing::HasSubstr(R"(\u001b[2J\u009b)"));
    const Outcome as_json = run(score + " --json");
    EXPECT_THAT(as_json.out, testing::HasSubstr(R"(\u001b[2J\u009b)"));
    EXPECT_EQ(as_json.json()["systems"][0]["name"], name);
    expect_refusal(fmt::format("stats '{}.xml'", name), 1, {R"(\u001b[2J\u009b.xml)"});
}

} // namespace
} // namespace verbena
