#include "project/migration.h"

#include "project/backups.h"
#include "project/project.h"
#include "project/store.h"

namespace verbena {

void migrate(const fs::path& folder, std::span<const char* const> steps) {
    Store store(folder / project_file_name);
    const auto missing = [&] { return steps.subspan(std::min(store.version() - 1, steps.size())); };
    if (missing().empty()) {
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
