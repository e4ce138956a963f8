#include "project/daily_backup.h"

#include "project/backups.h"

#include <utility>

namespace verbena {

void DailyBackup::start_if_due(const fs::path& folder) {
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    if (std::exchange(last_try_, today) != today) {
        work_ = std::async(std::launch::async, make_daily_backup, folder);
    }
}

void DailyBackup::wait() const {
    if (work_.valid()) {
        work_.wait();
    }
}

std::optional<Message> DailyBackup::take_failure() {
    try {
        if (work_.valid() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            work_.get();
        }
        return std::nullopt;
    } catch (const std::exception& failure) {
        return Message(phrase("Your edit is saved, but today's backup failed. %1"), message_of(failure));
    }
}

} // namespace verbena
