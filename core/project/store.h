// The SQLite file of a project: its items as they are now, and every change set that led there.
#pragma once

#include "base/files.h"
#include "base/message.h"
#include "project/log.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include <functional>
#include <span>
#include <vector>

namespace verbena {

/// A change set's place in the history.
struct HistoryStep {
    Revision revision = 0;
    StepKind kind = StepKind::edit;
};

/// An item as a change set left it.
struct ItemVersion {
    LoggedChangeSet change_set;
    std::optional<std::string> record;
};

/// Its functions throw the libraries' exceptions; `rethrow_as_project_error` puts those into words.
class Store {
public:
    /// Writes a new file. It has no journal while it is written, so give it its real name only afterwards.
    static void create(const fs::path& file, std::span<const Item> items);

    /// A write-protected file opens for reading.
    explicit Store(fs::path file);

    /// Refuses a file of another program, or of a newer Verbena.
    std::size_t version() const;

    /// Copies the file as it is at one moment, in short steps that leave room for writers. See `publish_database`.
    void copy_to(const fs::path& copy);

    /// Call the other functions while one of these lives. Both refuse a file of another format.
    class Access {
    public:
        enum class Mode : std::uint8_t { read, write };

        Access(Store& store, Mode mode);
        void commit() { transaction_.commit(); }

    private:
        SQLite::Transaction transaction_;
    };

    std::vector<Item> items() const;
    /// The items that later change sets touched, as they are now.
    std::vector<Item> items_changed_after(Revision revision) const;
    /// The items that a change set touched, as they were before it.
    std::vector<Item> items_before(Revision revision) const;

    std::vector<HistoryStep> steps_after(Revision revision) const;
    Message title_of(Revision revision) const;
    /// How many items the change set touched.
    std::size_t size_of(Revision revision) const;
    /// Newest first.
    std::vector<LoggedChangeSet> log(std::size_t limit) const;
    /// Oldest first.
    std::vector<ItemVersion> versions_of(const ItemKey& key) const;

    /// Stores the items, and the change set with their old and new records.
    void append(HistoryStep step, const Message& title, std::span<const Item> items);
    /// Runs a migration, and raises the version by one.
    void upgrade(const char* sql);

    /// Pages and indexes are as SQLite needs them.
    void check_structure() const;
    /// No change set is missing, and each item is what the last one made it.
    void check_history() const;
    /// Those of the history too.
    void for_each_record(const std::function<void(const Item&)>& visit) const;

private:
    fs::path file_;
    SQLite::Database database_;
};

/// Gives a file from `Store::create` or `copy_to` its real name, so that no power cut leaves half of it there.
void publish_database(const fs::path& draft, const fs::path& file);

} // namespace verbena
