// The worker's hold on a run: while it lives, the run is locked and counts as running.
#pragma once

#include "base/platform.h"
#include "jobs/events.h"
#include "jobs/run_folder.h"

namespace verbena {

class RunWriter {
public:
    /// Refuses a run that another worker holds, or that has finished. One that ended earlier is reopened.
    explicit RunWriter(const RunFolder& run);

    /// Appends a line to the run's events, where readers see it at once. Safe from several threads.
    void emit_event(const Event& event) const;

private:
    fs::path file_;
    Descriptor events_;
};

} // namespace verbena
