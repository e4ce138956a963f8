// Looks at and tampers with a project's file, behind the project's back.
#pragma once

#include "base/files.h"

#include <SQLiteCpp/Database.h>

namespace verbena {

/// A backup may be reading the file.
inline constexpr int sql_patience_ms = 10'000;

inline std::string ask(const fs::path& file, const char* sql) {
    return SQLite::Database(file).execAndGet(sql).getString();
}

inline void tell(const fs::path& file, const std::string& sql) {
    SQLite::Database(file, SQLite::OPEN_READWRITE, sql_patience_ms).exec(sql);
}

} // namespace verbena
