// Dated copies of a project's file, in its `backups/` folder. These functions open the file themselves, so any thread
// may call them while the project is in use.
#pragma once

#include "base/enum_names.h"
#include "base/error.h"
#include "base/files.h"

#include <array>
#include <chrono>
#include <vector>

namespace verbena {

/// Only daily backups are ever removed.
enum class BackupKind : std::uint8_t { daily, manual, upgrade };
template <>
inline constexpr std::array enum_names<BackupKind>{"daily", "manual", "upgrade"};

inline constexpr std::size_t daily_backups_kept = 10;

struct Backup {
    fs::path file;
    BackupKind kind = BackupKind::daily;
    std::chrono::sys_seconds time;
    std::uintmax_t bytes = 0;
};

/// Newest first. `Project::restore_backup` goes back to one.
std::vector<Backup> backups_of(const fs::path& folder);

/// The copy is checked and on the disk before it gets its name.
Backup make_backup(const fs::path& folder, BackupKind kind);

/// Makes the day's backup unless there is one, and removes the oldest.
void make_daily_backup(const fs::path& folder);

/// Where opening throws this, a window offers `recover_project`.
class DamagedProject : public Error {
public:
    using Error::Error;
};

/// Reads all of a project's file or of a backup, history included, and throws a `DamagedProject` unless it is whole.
void check_project_file(const fs::path& file);

/// Whether `project.db` is damaged, or is missing while there are backups of it.
bool needs_recovery(const fs::path& folder);

/// Puts a backup in the place of a damaged or missing `project.db`. A damaged file is kept, at the path returned.
std::optional<fs::path> recover_project(const fs::path& folder, const fs::path& backup);

} // namespace verbena
