// Real trainings, as small as can be, in the real queue.
#pragma once

#include "actions/jobs/overview.h"
#include "base/json.h"
#include "jobs/child_process.h"
#include "support/eventually.h"
#include "support/support.h"

namespace verbena {

/// It would run a command, or be taken for an option or a pattern, wherever it was not kept as data.
inline constexpr const char* awkward_name = R"x(-a "b' $(touch pwned) `touch pwned`; %j [c]* ŵ)x";

class JobsTest : public testing::Test {
protected:
    /// Ends what a failed test has left running.
    void TearDown() override;

    /// Trains the tiny model for that many steps. The default is never reached.
    static TrainingJob tiny_job(std::int64_t steps = 100'000'000);
    RunFolder submit(const std::string& name, const TrainingJob& job = tiny_job()) const;

    static RunStatus status_of(const RunFolder& run);
    /// Fails at once if the run ends in another way.
    static testing::AssertionResult reaches(const RunFolder& run, RunState state);
    /// Whether it trains beyond `step`.
    static testing::AssertionResult passes_step(const RunFolder& run, std::int64_t step);

    /// Sends the signal to this run's processes that are called `program`, and waits until they are gone.
    static void end_processes(const RunFolder& run, const std::string& program, int signal);

    ProgramResult command(std::vector<std::string> words) const;
    /// The command must succeed.
    Json command_json(std::vector<std::string> words) const;

    TemporaryFolder folder;
    ScopedVariable one_thread{"OMP_NUM_THREADS", "1"};
};

} // namespace verbena
