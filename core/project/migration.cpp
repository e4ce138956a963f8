#include "project/migration.h"

#include "project/backups.h"
#include "project/project.h"
#include "project/store.h"

#include <sqlite3.h>

#include <algorithm>

namespace verbena {
namespace {

/// Tries a write, and takes it back.
bool is_read_only(Store& store) {
    try {
        const Store::Access access(store, Store::Access::Mode::write);
        store.upgrade("");
        return false;
    } catch (const SQLite::Exception& failure) {
        if (failure.getErrorCode() != SQLITE_READONLY) {
            throw;
        }
        return true;
    }
}

} // namespace

void migrate(const fs::path& folder, std::span<const char* const> steps) {
    Store store(folder / project_file_name);
    const auto missing = [&] { return steps.subspan(std::min(store.version() - 1, steps.size())); };
    const auto is_empty = [](std::string_view step) { return step.empty(); };
    if (missing().empty() || (std::ranges::all_of(missing(), is_empty) && is_read_only(store))) {
        return;
    }
    Store::Access access(store, Store::Access::Mode::write);
    // Another program may have been quicker.
    if (!missing().empty()) {
        make_backup(folder, BackupKind::upgrade);
        for (const char* step : missing()) {
            store.upgrade(step);
        }
        access.commit();
    }
}

} // namespace verbena
