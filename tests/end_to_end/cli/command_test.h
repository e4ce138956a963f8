// Runs the real command line in a folder of its own, which holds the sample corpus as `sample/`.
#pragma once

#include "base/json.h"
#include "jobs/run_follower.h"
#include "support/support.h"

#include <sys/types.h>

#include <vector>

namespace verbena {

struct Outcome {
    /// The exit status, or minus the signal that ended the program.
    int status = 0;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

RunStatus status_of(const fs::path& run);

class CommandTest : public testing::Test {
protected:
    CommandTest();

    /// `arguments` are read by the shell. The process is the command line's own, and leads a process group.
    pid_t start(const std::string& arguments) const;
    Outcome finish(pid_t process) const;
    Outcome run(const std::string& arguments) const { return finish(start(arguments)); }

    /// The command must succeed.
    Json run_for_json(const std::string& arguments) const;

    /// The command must end with `status` and one line of error that holds each of `parts`, and print no result.
    void expect_refusal(const std::string& arguments, int status, const std::vector<std::string>& parts) const;

    /// A barely trained English model, in `run`.
    void train_briefly() const;

    TemporaryFolder folder;
};

} // namespace verbena
