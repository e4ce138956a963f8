#include "project/backups.h"

#include "corpus/source_file.h"
#include "project/project.h"
#include "project/project_copy.h"
#include "project/records.h"
#include "project/sent_record.h"
#include "project/store.h"
#include "project/store_errors.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace verbena {
namespace {

using std::chrono::sys_seconds;

fs::path backups_folder(const fs::path& folder) {
    return folder / "backups";
}

sys_seconds this_second() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// Such as `2025-03-09T141500Z-daily.db`: without colons, which some disks refuse.
std::string dated_name(sys_seconds time, std::string_view kind) {
    return fmt::format("{:%Y-%m-%dT%H%M%S}Z-{}.db", fmt::gmtime(time.time_since_epoch().count()), kind);
}

sys_seconds utc_time_of(const std::tm& time) {
    using namespace std::chrono;
    return sys_days(year(time.tm_year + 1900) / (time.tm_mon + 1) / time.tm_mday) + hours(time.tm_hour) +
           minutes(time.tm_min) + seconds(time.tm_sec);
}

std::optional<Backup> as_backup(const fs::path& file) {
    std::istringstream name(file.stem());
    std::tm time{};
    std::string kind_name;
    name >> std::get_time(&time, "%Y-%m-%dT%H%M%SZ-") >> kind_name;
    const std::optional<BackupKind> kind = enum_named<BackupKind>(kind_name);
    std::error_code failure;
    const std::uintmax_t bytes = fs::file_size(file, failure);
    if (!kind || file.extension() != ".db" || failure) {
        return std::nullopt;
    }
    return Backup{.file = file, .kind = *kind, .time = utc_time_of(time), .bytes = bytes};
}

void copy_checked(const fs::path& source, const fs::path& copy) {
    Store(source).copy_to(copy);
    Store store(copy);
    const Store::Access access(store, Store::Access::Mode::read);
    store.check_structure();
}

void remove_old_backups(const fs::path& folder) {
    std::size_t daily = 0;
    for (const Backup& backup : backups_of(folder)) {
        if (backup.kind == BackupKind::daily && ++daily > daily_backups_kept) {
            fs::remove(backup.file);
            fs::remove(sent_file_beside(backup.file));
        }
    }
    // A program that is killed during a backup leaves its `TemporaryFolder`.
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days(1);
    for (const fs::directory_entry& child : fs::directory_iterator(backups_folder(folder))) {
        std::error_code failure;
        const bool is_draft = child.path().filename().string().starts_with("verbena-") && child.is_directory(failure);
        if (is_draft && child.last_write_time(failure) < yesterday && !failure) {
            fs::remove(child.path() / project_file_name, failure);
            fs::remove(child.path(), failure);
        }
    }
}

void check_record(const Item& item) {
    if (item.record && item.key.kind == ItemKind::entry) {
        decode_entry(*item.record);
    } else if (item.record && item.key.kind == ItemKind::system) {
        decode_system(*item.record);
    } else if (item.record && item.key.kind == ItemKind::source) {
        decode_source(*item.record);
    }
}

/// The journal goes too, or SQLite would play it into the file that comes next.
fs::path set_aside(const fs::path& file) {
    fs::path kept = unused_path(file.parent_path(), dated_name(this_second(), "damaged"));
    if (const fs::path journal = file.string() + "-journal"; fs::exists(journal)) {
        fs::rename(journal, kept.string() + "-journal");
    }
    if (fs::exists(file)) {
        fs::rename(file, kept);
    }
    return kept;
}

} // namespace

std::vector<Backup> backups_of(const fs::path& folder) {
    std::vector<Backup> backups;
    std::error_code none_yet;
    for (const fs::directory_entry& child : fs::directory_iterator(backups_folder(folder), none_yet)) {
        if (std::optional<Backup> backup = as_backup(child.path())) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::file);
    return backups;
}

void copy_project_file(const fs::path& folder, const fs::path& destination) try {
    make_folder(destination);
    const TemporaryFolder draft(destination);
    copy_checked(folder / project_file_name, draft / project_file_name);
    publish_database(draft / project_file_name, destination / project_file_name);
} catch (...) {
    rethrow_as_project_error(destination);
}

Backup make_backup(const fs::path& folder, BackupKind kind) try {
    const fs::path source = folder / project_file_name;
    // A backup must never take the room that edits need.
    if (fs::space(folder).available < 2 * fs::file_size(source)) {
        throw Error(phrase("The disk that holds the project %1 is too full for a backup; free some space."), folder);
    }
    fs::create_directory(backups_folder(folder));
    const TemporaryFolder draft(backups_folder(folder));
    // It is read first, so that it tells of nothing that the copy lacks.
    const std::string sent = fs::exists(sent_file(folder)) ? read_file(sent_file(folder)) : "";
    copy_checked(source, draft / project_file_name);

    sys_seconds time = this_second();
    const auto file = [&] { return backups_folder(folder) / dated_name(time, name_of(kind)); };
    while (fs::exists(file())) {
        time += std::chrono::seconds(1);
    }
    const Backup backup{.file = file(), .kind = kind, .time = time, .bytes = fs::file_size(draft / project_file_name)};
    if (!sent.empty()) {
        write_file(sent_file_beside(backup.file), sent);
    }
    publish_database(draft / project_file_name, backup.file);
    return backup;
} catch (...) {
    rethrow_as_project_error(folder);
}

void make_daily_backup(const fs::path& folder) try {
    const auto day_of = [](sys_seconds time) { return std::chrono::floor<std::chrono::days>(time); };
    const auto is_todays = [&](const Backup& backup) {
        return backup.kind == BackupKind::daily && day_of(backup.time) == day_of(this_second());
    };
    if (std::ranges::none_of(backups_of(folder), is_todays)) {
        make_backup(folder, BackupKind::daily);
        remove_old_backups(folder);
    }
} catch (...) {
    rethrow_as_project_error(folder);
}

void check_project_file(const fs::path& file) try {
    if (!fs::is_regular_file(file)) {
        throw Error(phrase("There is no file %1."), file);
    }
    Store store(file);
    const Store::Access access(store, Store::Access::Mode::read);
    store.check_structure();
    store.check_history();
    store.for_each_record(check_record);
} catch (...) {
    rethrow_as_project_error(file);
}

bool needs_recovery(const fs::path& folder) {
    if (!Project::exists_at(folder)) {
        return !backups_of(folder).empty();
    }
    try {
        check_project_file(folder / project_file_name);
        return false;
    } catch (const DamagedProject&) {
        return true;
    }
}

std::optional<fs::path> recover_project(const fs::path& folder, const fs::path& backup) try {
    const fs::path file = folder / project_file_name;
    const bool is_there = fs::exists(file);
    if (is_there && !needs_recovery(folder)) {
        throw Error(phrase("The project %1 is whole; restore the backup as an edit, which keeps its history."), folder);
    }
    check_project_file(backup);
    const TemporaryFolder draft(folder);
    Store(backup).copy_to(draft / project_file_name);
    recover_sent_file(folder, backup);
    const fs::path kept = set_aside(file);
    publish_database(draft / project_file_name, file);
    return is_there ? std::optional(kept) : std::nullopt;
} catch (...) {
    rethrow_as_project_error(folder);
}

} // namespace verbena
