#include "command_test.h"

#include "actions/modelling/command_lines.h"
#include "base/platform.h"
#include "base/resources.h"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace verbena {

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << '\n' << outcome.out << outcome.err;
}

RunStatus status_of(const fs::path& run) {
    RunFollower follower{RunFolder(run)};
    follower.update();
    return follower.status();
}

CommandTest::CommandTest() {
    for (const std::string name : {"sample/train.xml", "sample/dev.xml", "sample/test.xml"}) {
        write_file(folder / name, find_resource(name).value());
    }
    make_folder(folder / "tmp");
}

pid_t CommandTest::start(const std::string& arguments) const {
    const std::string script = fmt::format(R"(cd {} || exit
        export XDG_DATA_HOME="$PWD/data" XDG_CACHE_HOME="$PWD/cache" HF_HOME="$PWD/hub" TMPDIR="$PWD/tmp"
        export HF_HUB_OFFLINE="${{OFFLINE:-1}}"
        unset HF_HUB_CACHE HF_TOKEN
        exec >out.log 2>err.log
        exec {} {})",
                                           shell_quoted(folder.path().string()),
                                           shell_quoted((program_folder() / "verbena-cli").string()), arguments);
    const pid_t process = ::fork();
    if (process == 0) {
        ::setpgid(0, 0);
        ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
        ::_exit(127);
    }
    return process;
}

Outcome CommandTest::finish(pid_t process) const {
    int status = 0;
    ::waitpid(process, &status, 0);
    return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
            .out = read_file(folder / "out.log"),
            .err = read_file(folder / "err.log")};
}

Json CommandTest::run_for_json(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.status, 0) << outcome;
    return outcome.json();
}

void CommandTest::expect_refusal(const std::string& arguments, int status,
                                 const std::vector<std::string>& parts) const {
    SCOPED_TRACE(arguments);
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << outcome;
    EXPECT_EQ(outcome.out, "");
    // Progress may come before the error, on a slow machine.
    const std::string error = outcome.err.substr(std::min(outcome.err.find("Error: "), outcome.err.size()));
    EXPECT_EQ(std::ranges::count(error, '\n'), 1) << outcome;
    for (const std::string& part : parts) {
        EXPECT_THAT(error, testing::HasSubstr(part));
    }
}

void CommandTest::train_briefly() const {
    run_for_json("train --model tiny --train sample/train.xml --lang en --out run --max-steps 2 --max-new-tokens 4");
}

} // namespace verbena
