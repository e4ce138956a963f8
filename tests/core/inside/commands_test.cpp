#include "base/json.h"
#include "base/platform.h"
#include "jobs/child_process.h"
#include "questions.h"
#include "support/eventually.h"

#include <fmt/ranges.h>
#include <unistd.h>

#include <csignal>

namespace verbena {
namespace {

Invocation command_line(std::vector<std::string> words) {
    words.insert(words.begin(), program_folder() / "verbena-cli");
    words.insert(words.end(), {"--lang", "en", "--triple", "Alba | capital | Vela", "--triple", "Vela | area | 17"});
    return {.words = std::move(words)};
}

TEST(InsideCommand, ShowsTheTextAndWhatLiesBehindIt) {
    std::vector<std::string> words{"inside",       "--model", random_model(), "--max-new-tokens", "9",
                                   "--begin-with", "Vela",    "--show",       "search,attention"};
    EXPECT_THAT(
        run_to_end(command_line(words)).output,
        testing::AllOf(testing::StartsWith("Vela"), testing::HasSubstr("Wins"), testing::HasSubstr("Triple 2")));
    words.emplace_back("--json");
    const Json json = Json::parse(run_to_end(command_line(words)).output);
    EXPECT_EQ(json["tokens"][0]["forced"], true);
    EXPECT_EQ(json["steps"].size(), 9);
    EXPECT_EQ(json["steps"][1][0]["parent"], 1);
    EXPECT_EQ(json["words"][0]["to_source"].size(), json["source"].size());
}

TEST(InsideCommand, TakesItsWorkerWithItWhenItIsKilled) {
    const Tokens opening(20'000, 100);
    const ChildProcess command(command_line({"inside", "--model", random_model(), "--max-new-tokens", "20000",
                                             "--begin-with-ids", fmt::to_string(fmt::join(opening, ","))}),
                               {});
    std::vector<pid_t> workers;
    ASSERT_TRUE(eventually([&] {
        const std::vector<pid_t> commands = children_named("verbena-cli", ::getpid());
        workers = commands.empty() ? commands : workers_of(commands.front());
        return !workers.empty();
    }));
    command.send_signal(SIGKILL);
    EXPECT_TRUE(eventually([&workers] { return std::ranges::count(workers_of({}), workers.front()) == 0; }));
}

TEST(ProbeCommand, GivesAFigureAndItsProbes) {
    const Json json =
        Json::parse(run_to_end(command_line({"probe", "--model", "rules", "--kinds", "number,drop", "--json"})).output);
    const Json& model = json["models"][0];
    EXPECT_EQ(model["all"]["follows"], 2);
    EXPECT_EQ(model["kinds"]["number"]["followed"], 1);
    EXPECT_EQ(model["probes"][1]["triples"], Json({"Alba | capital | Vela"}));

    const ProgramResult refused = run_to_end(command_line({"probe", "--model", "rules", "--at", "3"}));
    EXPECT_EQ(refused.exit.code, 2);
    EXPECT_THAT(refused.complaint, testing::HasSubstr("--at"));
}

} // namespace
} // namespace verbena
