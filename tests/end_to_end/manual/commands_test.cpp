// Types each page's `sh` blocks into a shell, in a folder where the sample stands in for the files that they name.
#include "actions/modelling/command_lines.h"
#include "base/platform.h"
#include "base/resources.h"
#include "support/support.h"
#include "text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <regex>

namespace verbena {
namespace {

fs::path source_folder() {
    return fs::canonical(test_data("../.."));
}

/// Verbena's own, with continued lines joined. Others, such as `git` and `apt`, are left out.
std::vector<std::string> commands_in(const std::string& markdown) {
    std::vector<std::string> commands;
    bool is_shell = false;
    for (const std::string& line : split_lines(std::regex_replace(markdown, std::regex(R"(\\\n *)"), ""))) {
        if (line.starts_with("```")) {
            is_shell = line == "```sh";
        } else if (is_shell && (line.starts_with("verbena-cli ") || line.starts_with("verbena "))) {
            commands.push_back(line);
        }
    }
    return commands;
}

std::vector<fs::path> pages_with_commands() {
    std::vector<fs::path> pages{source_folder() / "README.md"};
    for (const fs::path& page : fs::directory_iterator(source_folder() / "docs")) {
        if (page.extension() == ".md" && !commands_in(read_file(page)).empty()) {
            pages.push_back(page);
        }
    }
    std::ranges::sort(pages);
    return pages;
}

bool can_only_be_parsed(const std::string& command) {
    static const std::regex needs_more(
        // A server, a download, a GPU, or a removable drive.
        "jobs places|--on |runtime fetch|model download|--ranks|classroom"
        // A model of the hub that the tiny one cannot stand in for.
        "|bert|--layer nllb"
        // A whole training, or many. A grid that names the tiny model is meant to be quick.
        "|lessons print|(experiment|trial) (?!.*--model tiny)"
        // A job that is still under way.
        "|--detach|jobs (pause|follow)");
    return std::regex_search(command, needs_more);
}

/// With the tiny model in place of any other, and two steps in place of any length.
std::string at_small_scale(const std::string& command) {
    if (!std::regex_search(command, std::regex("^verbena-cli (train|experiment) "))) {
        return command;
    }
    const std::regex scale(R"( +(--model|--epochs|--max-steps|--max-minutes) \S+| +#.*)");
    // That recipe would have NLLB translate the sample, which has Welsh texts already.
    const std::string untranslated = std::regex_replace(command, std::regex("cuni-wue-mlm-sag"), "$& --retranslated");
    return std::regex_replace(untranslated, scale, "") + " --model tiny --max-steps 2 --max-new-tokens 8";
}

class Shell {
public:
    Shell() {
        for (const std::string name : {"sample/train.xml", "sample/dev.xml", "sample/test.xml"}) {
            write_file(folder_ / "desk" / name, find_resource(name).value());
        }
    }

    testing::AssertionResult runs(const std::string& command) const {
        write_file(folder_ / "script", fmt::format(R"(set -e
            cd {}
            export PATH={}:$PATH XDG_DATA_HOME=$PWD/data XDG_CACHE_HOME=$PWD/cache HF_HOME=$PWD/hub HF_HUB_OFFLINE=1
            export QT_QPA_PLATFORM=offscreen
            unset HF_HUB_CACHE HF_TOKEN
            exec </dev/null >log 2>&1
            cd desk
            {})",
                                                   shell_quoted(folder_.path().string()),
                                                   shell_quoted(program_folder().string()), command));
        // NOLINTNEXTLINE(bugprone-command-processor): the manual's commands are for a shell
        if (std::system(("bash " + shell_quoted((folder_ / "script").string())).c_str()) == 0) {
            return testing::AssertionSuccess();
        }
        return testing::AssertionFailure() << command << '\n' << read_file(folder_ / "log");
    }

    /// Both programs check their flags, and then stop.
    testing::AssertionResult parses(const std::string& command) const {
        const std::size_t end_of_name = command.find(' ');
        const char* flag = command.starts_with("verbena-cli") ? " --parse-only" : " --help";
        return runs(command.substr(0, end_of_name) + flag + command.substr(end_of_name));
    }

private:
    TemporaryFolder folder_;
};

class ManualPage : public testing::TestWithParam<fs::path> {};

TEST_P(ManualPage, HasCommandsThatWork) {
    const Shell shell;
    ASSERT_TRUE(shell.runs(
        fmt::format("bash {} {}", shell_quoted(test_data("manual/stage.sh").string()), GetParam().stem().string())));
    for (const std::string& command : commands_in(read_file(GetParam()))) {
        EXPECT_TRUE(shell.parses(command));
        if (command.starts_with("verbena-cli") && !can_only_be_parsed(command)) {
            EXPECT_TRUE(shell.runs(at_small_scale(command)));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(All, ManualPage, testing::ValuesIn(pages_with_commands()), [](const auto& page) {
    return std::regex_replace(page.param.stem().string(), std::regex("-"), "_");
});

TEST(ParseOnly, RefusesWrongUsageAndDoesNothing) {
    const Shell shell;
    EXPECT_TRUE(shell.parses("verbena-cli project create work sample && test ! -e work"));
    EXPECT_FALSE(shell.parses("verbena-cli project create work sample --no-such-flag"));
    EXPECT_FALSE(shell.parses("verbena-cli generate sample --model rules --out a.txt --split sideways"));
    EXPECT_FALSE(shell.parses("verbena --no-such-flag"));
}

TEST(CommandsOfAPage, AreThoseOfItsShellBlocks) {
    EXPECT_THAT(commands_in("verbena-cli a\n```sh\ngit b\nverbena-cli c \\\n  d\n```\n```\nverbena e\n```\n"),
                testing::ElementsAre("verbena-cli c d"));
}

} // namespace
} // namespace verbena
