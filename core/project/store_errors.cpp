#include "project/store_errors.h"

#include "base/json.h"
#include "project/backups.h"

#include <SQLiteCpp/Exception.h>
#include <protozero/exception.hpp>
#include <sqlite3.h>

namespace verbena {
namespace {

[[noreturn]] void throw_damaged(const fs::path& project) {
    throw DamagedProject(phrase("The project %1 is damaged; restore a backup of it."), project);
}

/// Verbena's statements are fixed, so a plain error in one means that a table or a column is gone.
bool shows_damage(const SQLite::Exception& failure) {
    const int code = failure.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

Error explain_sqlite_failure(const SQLite::Exception& failure, const fs::path& project) {
    if (failure.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        return Error(phrase("The project %1 was moved or removed while it was open; open it again."), project);
    }
    // SQLite does not count a quota or a limit on files' sizes as a full disk.
    if (failure.getExtendedErrorCode() == SQLITE_IOERR_WRITE) {
        return Error(phrase("The disk refused to write the project %1, so nothing was saved; check its free space, "
                            "your quota and any limit on the size of files."),
                     project);
    }
    switch (failure.getErrorCode()) {
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return Error(phrase("The project %1 is read-only, so nothing was saved; copy it to a folder that you may "
                            "write to."),
                     project);
    case SQLITE_FULL:
        return Error(phrase("The disk that holds the project %1 is full, so nothing was saved; free some space and "
                            "try again."),
                     project);
    case SQLITE_BUSY:
        return Error(phrase("Another program is holding the project %1; try again when it has finished."), project);
    default:
        return Error(phrase("Cannot use the project %1: %2; check its disk and its permissions."), project,
                     failure.what());
    }
}

} // namespace

void rethrow_as_project_error(const fs::path& project) {
    try {
        throw;
    } catch (const SQLite::Exception& failure) {
        if (shows_damage(failure)) {
            throw_damaged(project);
        }
        throw explain_sqlite_failure(failure, project);
    } catch (const protozero::exception&) {
        throw_damaged(project);
    } catch (const Json::exception&) {
        throw_damaged(project);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot use the project %1: %2; check its disk and its permissions."), project,
                    failure.code().message());
    }
}

} // namespace verbena
