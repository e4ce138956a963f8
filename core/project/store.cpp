#include "project/store.h"

#include "base/json.h"
#include "base/platform.h"

#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>
#include <protozero/exception.hpp>
#include <sqlite3.h>

namespace verbena {
namespace {

/// "VRBN"
constexpr int application_id = 0x5652424E;
constexpr int format_version = 1;
constexpr int patience_ms = 10'000;

constexpr const char* schema = R"(
CREATE TABLE items (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    record BLOB NOT NULL,
    UNIQUE (kind, name));
CREATE TABLE change_sets (
    revision INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')));
CREATE TABLE changes (
    revision INTEGER NOT NULL REFERENCES change_sets,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    old_record BLOB,
    new_record BLOB,
    UNIQUE (revision, kind, name));
)";

constexpr const char* put_item_sql = "INSERT OR REPLACE INTO items VALUES (?1, ?2, ?3)";

/// Runs a statement whose first three parameters are an item's kind, name and record.
void run_for_item(SQLite::Statement& statement, const Item& item) {
    statement.bind(1, std::string(name_of(item.key.kind)));
    statement.bindNoCopy(2, item.key.name);
    if (item.record) {
        statement.bindNoCopy(3, item.record->data(), static_cast<int>(item.record->size()));
    } else {
        statement.bind(3);
    }
    statement.exec();
    statement.reset();
}

void insert_step(const SQLite::Database& database, HistoryStep step, const Message& title) {
    SQLite::Statement insert(database, "INSERT INTO change_sets (revision, kind, title, author) VALUES (?, ?, ?, ?)");
    insert.bind(1, step.revision);
    insert.bind(2, std::string(name_of(step.kind)));
    // A title may hold a file's name, which need not be UTF-8.
    insert.bind(3, Json(title).dump(-1, ' ', false, Json::error_handler_t::replace));
    insert.bind(4, user_name());
    insert.exec();
}

template <typename Enum>
Enum enum_in(const SQLite::Column& column) {
    const std::optional<Enum> value = enum_named<Enum>(column.getText());
    if (!value) {
        throw SQLite::Exception("unknown kind", SQLITE_CORRUPT);
    }
    return *value;
}

/// `query` selects a kind, a name and a record.
std::vector<Item> fetch_items(SQLite::Statement& query) {
    std::vector<Item> items;
    while (query.executeStep()) {
        const SQLite::Column record = query.getColumn(2);
        items.push_back({.key = {.kind = enum_in<ItemKind>(query.getColumn(0)), .name = query.getColumn(1).getString()},
                         .record = record.isNull() ? std::nullopt : std::optional(record.getString())});
    }
    return items;
}

Error damaged_project(const fs::path& folder) {
    return Error(phrase("The project %1 is damaged; restore its project.db from a copy."), folder);
}

Error explain_sqlite_failure(const SQLite::Exception& failure, const fs::path& folder) {
    if (failure.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        return Error(phrase("The project %1 was moved or removed while it was open; open it again."), folder);
    }
    switch (failure.getErrorCode()) {
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return Error(phrase("The project %1 is read-only, so nothing was saved; copy it to a folder that you may "
                            "write to."),
                     folder);
    case SQLITE_FULL:
        return Error(phrase("The disk that holds the project %1 is full, so nothing was saved; free some space and "
                            "try again."),
                     folder);
    case SQLITE_BUSY:
        return Error(phrase("Another program is holding the project %1; try again when it has finished."), folder);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return damaged_project(folder);
    default:
        return Error(phrase("Cannot use the project %1: %2; check its disk and its permissions."), folder,
                     failure.what());
    }
}

} // namespace

void Store::create(const fs::path& file, std::span<const Item> items) {
    SQLite::Database database(fs::absolute(file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database.exec(fmt::format("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; BEGIN; "
                              "PRAGMA application_id = {}; PRAGMA user_version = {};",
                              application_id, format_version));
    database.exec(schema);
    insert_step(database, {.revision = first_revision, .kind = StepKind::create}, Message(phrase("Create project")));
    SQLite::Statement put(database, put_item_sql);
    for (const Item& item : items) {
        run_for_item(put, item);
    }
    database.exec("COMMIT");
}

Store::Store(fs::path file)
    : file_(std::move(file)), database_(fs::absolute(file_).string(), SQLite::OPEN_READWRITE, patience_ms) {}

Store::Access::Access(Store& store, Mode mode)
    : transaction_(store.database_, mode == Mode::write ? SQLite::TransactionBehavior::IMMEDIATE
                                                        : SQLite::TransactionBehavior::DEFERRED) {
    store.check_format();
}

void Store::check_format() const {
    SQLite::Statement query(database_, "SELECT * FROM pragma_application_id, pragma_user_version");
    query.executeStep();
    if (query.getColumn(0).getInt() != application_id) {
        throw Error(phrase("%1 is damaged or is not a Verbena project; restore it from a copy."), file_);
    }
    if (query.getColumn(1).getInt() > format_version) {
        throw Error(phrase("The project %1 was saved by a newer version of Verbena; update Verbena to open it."),
                    file_.parent_path());
    }
}

std::vector<Item> Store::items() const {
    SQLite::Statement query(database_, "SELECT kind, name, record FROM items");
    return fetch_items(query);
}

std::vector<Item> Store::items_changed_after(Revision revision) const {
    SQLite::Statement query(database_, "SELECT kind, name, record "
                                       "FROM (SELECT DISTINCT kind, name FROM changes WHERE revision > ?) "
                                       "LEFT JOIN items USING (kind, name)");
    query.bind(1, revision);
    return fetch_items(query);
}

std::vector<Item> Store::items_before(Revision revision) const {
    SQLite::Statement query(database_, "SELECT kind, name, old_record FROM changes WHERE revision = ?");
    query.bind(1, revision);
    return fetch_items(query);
}

std::vector<HistoryStep> Store::steps_after(Revision revision) const {
    SQLite::Statement query(database_, "SELECT revision, kind FROM change_sets WHERE revision > ? ORDER BY revision");
    query.bind(1, revision);
    std::vector<HistoryStep> steps;
    while (query.executeStep()) {
        steps.push_back({.revision = query.getColumn(0).getInt64(), .kind = enum_in<StepKind>(query.getColumn(1))});
    }
    return steps;
}

Message Store::title_of(Revision revision) const {
    SQLite::Statement query(database_, "SELECT title FROM change_sets WHERE revision = ?");
    query.bind(1, revision);
    query.executeStep();
    return Json::parse(query.getColumn(0).getString()).get<Message>();
}

void Store::append(HistoryStep step, const Message& title, std::span<const Item> items) {
    insert_step(database_, step, title);
    SQLite::Statement log(database_,
                          "INSERT INTO changes "
                          "VALUES (?4, ?1, ?2, (SELECT record FROM items WHERE kind = ?1 AND name = ?2), ?3)");
    log.bind(4, step.revision);
    SQLite::Statement put(database_, put_item_sql);
    SQLite::Statement remove(database_, "DELETE FROM items WHERE kind = ?1 AND name = ?2 AND ?3 IS NULL");
    for (const Item& item : items) {
        run_for_item(log, item);
        run_for_item(item.record ? put : remove, item);
    }
}

void rethrow_as_project_error(const fs::path& folder) {
    try {
        throw;
    } catch (const SQLite::Exception& failure) {
        throw explain_sqlite_failure(failure, folder);
    } catch (const protozero::exception&) {
        throw damaged_project(folder);
    } catch (const Json::exception&) {
        throw damaged_project(folder);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot use the project %1: %2; check its disk and its permissions."), folder,
                    failure.code().message());
    }
}

} // namespace verbena
