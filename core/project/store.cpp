#include "project/store.h"

#include "base/json.h"
#include "base/platform.h"
#include "platform/disks.h"
#include "project/backups.h"
#include "project/migration.h"
#include "project/records.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <limits>

namespace verbena {
namespace {

/// "VRBN"
constexpr int application_id = 0x5652424E;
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
CREATE INDEX changes_by_item ON changes (kind, name, revision);
)";

constexpr const char* logged_columns = "revision, change_sets.kind, title, author, strftime('%s', time)";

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

std::optional<std::string> record_in(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getString());
}

/// `query` selects a kind, a name and a record.
Item item_in(const SQLite::Statement& query) {
    return {.key = {.kind = enum_in<ItemKind>(query.getColumn(0)), .name = query.getColumn(1).getString()},
            .record = record_in(query.getColumn(2))};
}

std::vector<Item> fetch_items(SQLite::Statement& query) {
    std::vector<Item> items;
    while (query.executeStep()) {
        items.push_back(item_in(query));
    }
    return items;
}

/// `query` starts with the `logged_columns`.
LoggedChangeSet change_set_in(const SQLite::Statement& query) {
    const auto kind = enum_in<StepKind>(query.getColumn(1));
    Message title = Json::parse(query.getColumn(2).getString()).get<Message>();
    if (kind == StepKind::undo || kind == StepKind::redo) {
        title = Message(kind == StepKind::undo ? phrase("Undo: %1") : phrase("Redo: %1"), title);
    }
    return {.revision = query.getColumn(0).getInt64(),
            .kind = kind,
            .title = std::move(title),
            .author = query.getColumn(3).getString(),
            .time = std::chrono::sys_seconds(std::chrono::seconds(query.getColumn(4).getInt64()))};
}

/// `sql` selects one truth value.
void require_whole(const SQLite::Database& database, const char* sql) {
    SQLite::Statement query(database, sql);
    if (!query.executeStep() || query.getColumn(0).getInt() != 1) {
        throw SQLite::Exception("a check failed", SQLITE_CORRUPT);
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
    : file_(std::move(file)), database_(fs::absolute(file_).string(), SQLite::OPEN_READWRITE, patience_ms) {
    // Also flushes the journal's removal; without that, a power cut could take back the last edit.
    database_.exec("PRAGMA synchronous = EXTRA");
}

Store::Access::Access(Store& store, Mode mode)
    : transaction_(store.database_, mode == Mode::write ? SQLite::TransactionBehavior::IMMEDIATE
                                                        : SQLite::TransactionBehavior::DEFERRED) {
    store.version();
}

std::size_t Store::version() const {
    SQLite::Statement query(database_, "SELECT * FROM pragma_application_id, pragma_user_version");
    query.executeStep();
    const std::size_t version = query.getColumn(1).getUInt();
    if (query.getColumn(0).getInt() != application_id || version == 0) {
        throw DamagedProject(phrase("%1 is damaged or is not a Verbena project; restore a backup of it."), file_);
    }
    if (version > format_version) {
        throw Error(phrase("The project %1 was saved by a newer version of Verbena; update Verbena to open it."),
                    file_.parent_path());
    }
    return version;
}

void Store::copy_to(const fs::path& copy) {
    SQLite::Database target(fs::absolute(copy).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    target.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    SQLite::Backup backup(target, database_);
    int pages_a_step = 64;
    int remaining = std::numeric_limits<int>::max();
    for (int result = backup.executeStep(pages_a_step); result != SQLITE_DONE;
         result = backup.executeStep(pages_a_step)) {
        if (result != SQLITE_OK) {
            throw SQLite::Exception("the file is locked", result);
        }
        // Each write starts the copy afresh. Longer steps see that it ends however busy the writers are.
        const int before = std::exchange(remaining, backup.getRemainingPageCount());
        pages_a_step *= remaining >= before ? 2 : 1;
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

std::size_t Store::size_of(Revision revision) const {
    SQLite::Statement query(database_, "SELECT count(*) FROM changes WHERE revision = ?");
    query.bind(1, revision);
    query.executeStep();
    return static_cast<std::size_t>(query.getColumn(0).getInt64());
}

Message Store::title_of(Revision revision) const {
    SQLite::Statement query(database_, "SELECT title FROM change_sets WHERE revision = ?");
    query.bind(1, revision);
    query.executeStep();
    return Json::parse(query.getColumn(0).getString()).get<Message>();
}

std::vector<LoggedChangeSet> Store::log(std::size_t limit) const {
    SQLite::Statement query(database_,
                            fmt::format("SELECT {} FROM change_sets ORDER BY revision DESC", logged_columns));
    SQLite::Statement touched(database_,
                              "SELECT name FROM changes WHERE revision = ? AND kind = 'entry' ORDER BY rowid");
    std::vector<LoggedChangeSet> change_sets;
    while (change_sets.size() < limit && query.executeStep()) {
        LoggedChangeSet& change_set = change_sets.emplace_back(change_set_in(query));
        touched.bind(1, change_set.revision);
        while (touched.executeStep()) {
            change_set.entries.push_back(entry_id({.name = touched.getColumn(0).getString()}));
        }
        touched.reset();
    }
    return change_sets;
}

std::vector<ItemVersion> Store::versions_of(const ItemKey& key) const {
    // A project's creation logs no changes. What it made is what the first change found, or else what is there now.
    SQLite::Statement query(database_, fmt::format(R"(
        WITH own AS (SELECT * FROM changes WHERE kind = ?1 AND name = ?2),
             first AS (SELECT revision, old_record FROM own
                       UNION ALL SELECT NULL, record FROM items WHERE kind = ?1 AND name = ?2
                       ORDER BY revision NULLS LAST LIMIT 1)
        SELECT {}, record
        FROM (SELECT ?3 AS revision, old_record AS record FROM first WHERE old_record NOT NULL
              UNION ALL SELECT revision, new_record FROM own)
        JOIN change_sets USING (revision) ORDER BY revision)",
                                                   logged_columns));
    query.bind(1, std::string(name_of(key.kind)));
    query.bind(2, key.name);
    query.bind(3, first_revision);
    std::vector<ItemVersion> versions;
    while (query.executeStep()) {
        versions.push_back({.change_set = change_set_in(query), .record = record_in(query.getColumn(5))});
    }
    return versions;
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

void Store::upgrade(const char* sql) {
    database_.exec(sql);
    database_.exec(fmt::format("PRAGMA user_version = {}", database_.execAndGet("PRAGMA user_version").getInt() + 1));
}

void Store::check_structure() const {
    require_whole(database_, "SELECT integrity_check = 'ok' FROM pragma_integrity_check");
}

void Store::check_history() const {
    require_whole(database_, "SELECT count(*) = max(revision) FROM change_sets");
    // Beside `max`, SQLite takes the other columns from the same row.
    require_whole(database_, "SELECT count(*) = 0 "
                             "FROM (SELECT kind, name, new_record, max(revision) FROM changes GROUP BY kind, name) "
                             "LEFT JOIN items USING (kind, name) WHERE record IS NOT new_record");
    log(std::numeric_limits<std::size_t>::max());
}

void Store::for_each_record(const std::function<void(const Item&)>& visit) const {
    SQLite::Statement query(database_, "SELECT kind, name, record FROM items "
                                       "UNION ALL SELECT kind, name, old_record FROM changes");
    while (query.executeStep()) {
        visit(item_in(query));
    }
}

void publish_database(const fs::path& draft, const fs::path& file) {
    if (!flush_to_disk(draft)) {
        throw Error(phrase("Cannot write %1: %2."), file, last_system_error());
    }
    fs::rename(draft, file);
    flush_to_disk(fs::absolute(file).parent_path());
}

} // namespace verbena
