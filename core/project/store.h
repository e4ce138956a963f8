// The SQLite file of a project: its items as they are now, and every change set that led there.
#pragma once

#include "base/files.h"
#include "base/message.h"
#include "project/item.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include <span>
#include <vector>

namespace verbena {

enum class StepKind : std::uint8_t { create, edit, undo, redo };
template <>
inline constexpr std::array enum_names<StepKind>{"create", "edit", "undo", "redo"};

/// A change set's place in the history.
struct HistoryStep {
    Revision revision = 0;
    StepKind kind = StepKind::edit;
};

/// Its functions throw the libraries' exceptions; `rethrow_as_project_error` puts those into words.
class Store {
public:
    /// Writes a new file. It has no journal while it is written, so give it its real name only afterwards.
    static void create(const fs::path& file, std::span<const Item> items);

    /// A write-protected file opens for reading.
    explicit Store(fs::path file);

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

    /// Stores the items, and the change set with their old and new records.
    void append(HistoryStep step, const Message& title, std::span<const Item> items);

private:
    void check_format() const;

    fs::path file_;
    SQLite::Database database_;
};

/// For a `catch` block: throws what was caught, as an `Error` that names the project if it came from the store.
[[noreturn]] void rethrow_as_project_error(const fs::path& folder);

} // namespace verbena
