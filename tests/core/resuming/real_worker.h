// Starts the real worker on small runs of the tiny model, as a scheduler or a user would.
#pragma once

#include "jobs/child_process.h"
#include "jobs/run_follower.h"
#include "support/support.h"

namespace verbena {

class RealWorker : public testing::Test {
protected:
    using Variables = std::map<std::string, std::string>;

    /// Its epochs have batches of 3, 3 and 1.
    static TrainingJob job_of(std::int64_t steps);
    /// Its dev set contradicts the training set, so the dev loss stops falling.
    RunFolder make_run(const std::string& name, const TrainingJob& job) const;

    static std::unique_ptr<ChildProcess> start(const RunFolder& run, Variables variables = {});
    static ExitStatus end_of(const ChildProcess& worker);
    static RunStatus status_of(const RunFolder& run);
    /// Starts a worker and waits for it.
    static RunStatus work_on(const RunFolder& run);
    static void await_saved_step(const RunFolder& run, std::int64_t step);

    /// Bit for bit, and with the same checkpoints and last loss.
    static void expect_same_result(const RunFolder& run, const RunFolder& unbroken);

    TemporaryFolder folder;
};

} // namespace verbena
