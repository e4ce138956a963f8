// Tells a job whose command was killed from one that was left to the queue on purpose.
#pragma once

#include "jobs/run_folder.h"

namespace verbena {

/// Marks a job on this machine as one that this process waits for. A terminal that closes takes the mark with it, and
/// a kill leaves it behind. A process has one at a time.
class Attendance {
public:
    explicit Attendance(const RunFolder& run);
    Attendance(const Attendance&) = delete;
    Attendance(Attendance&&) = delete;
    Attendance& operator=(const Attendance&) = delete;
    Attendance& operator=(Attendance&&) = delete;
    ~Attendance();

private:
    fs::path mark_;
    std::optional<Descriptor> lock_;
};

/// The command that waited for it was killed. It goes on, but only until another job wants its device.
bool is_deserted(const RunFolder& run);
void forget_desertion(const RunFolder& run);

} // namespace verbena
