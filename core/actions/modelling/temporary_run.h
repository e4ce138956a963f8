// A job whose results only its caller wants, such as generating, translating or BERTScore.
#pragma once

#include "base/monitor.h"
#include "jobs/run_folder.h"

#include <functional>

namespace verbena {

/// Runs a job in the worker, and keeps its folder until the end of the scope. The worker ends with this process, and
/// the folder of a process that was killed is removed by the next temporary run.
class TemporaryRun {
public:
    /// `prepare` writes the job's inputs. Waits for the worker, and throws if it fails or is stopped. Name a `parent`
    /// on the same disk as their destination for results that are large and will be moved.
    TemporaryRun(const Job& job, const std::function<void(const RunFolder&)>& prepare, const Monitor& monitor,
                 const fs::path& parent = fs::temp_directory_path());

    const RunFolder& folder() const { return run_; }
    /// Without loading.
    double seconds() const { return seconds_; }

private:
    TemporaryFolder place_;
    std::optional<Descriptor> claim_;
    RunFolder run_;
    double seconds_ = 0;
};

} // namespace verbena
