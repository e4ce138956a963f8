// Backs a project up once a day, beside the edits and never in their way.
#pragma once

#include "base/files.h"
#include "base/message.h"

#include <chrono>
#include <future>
#include <optional>

namespace verbena {

/// Its destructor waits for a backup that is under way.
class DailyBackup {
public:
    /// Call it after each write. It tries once a day.
    void start_if_due(const fs::path& folder);
    void wait() const;
    std::optional<Message> take_failure();

private:
    std::chrono::sys_days last_try_;
    std::future<void> work_;
};

} // namespace verbena
