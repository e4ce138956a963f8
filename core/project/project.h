// A project: a folder with `project.db` and `runs/`. Every edit is saved as it is made, and can be undone.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "project/change.h"

#include <map>
#include <memory>

namespace verbena {

inline constexpr std::string_view project_file_name = "project.db";

// See corpus/census.h.
class Census;
// See project/log.h.
struct EntryVersion;
struct LoggedChangeSet;

/// For one thread at a time. Other threads and programs open the same folder as projects of their own.
class Project {
public:
    /// Makes a project in a new or empty folder. `corpus` and `systems` are where its history starts, so undo stops
    /// there. If this fails or is stopped, it leaves nothing behind.
    static Project create(const fs::path& folder, Corpus corpus, std::vector<System> systems = {},
                          const Monitor& monitor = {});
    static Project open(const fs::path& folder);
    static bool exists_at(const fs::path& folder);
    /// Fails unless `folder` is new or empty. Writes nothing.
    static void check_vacant(const fs::path& folder);

    Project(Project&& other) noexcept;
    Project& operator=(Project&& other) noexcept;
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project();

    const fs::path& folder() const;
    fs::path runs_folder() const { return folder() / "runs"; }

    /// Valid until the next change.
    const Corpus& corpus() const;
    /// The corpus as it is now, for work in the background: later changes leave it alone.
    std::shared_ptr<const Corpus> snapshot() const;
    const Census& census() const;
    std::optional<std::size_t> position_of(EntryId id) const;
    /// The change set that last changed the entry's triples, category or links. An output of another is out of date.
    std::optional<std::int64_t> revision_of(EntryId id) const;
    /// By position, whether the entry was added or changed in any way since the project was made.
    std::vector<bool> edited_entries() const;

    /// Users' templates by name.
    const Writings& writings(ItemKind kind) const;
    const Writings& prompts() const { return writings(ItemKind::prompt); }
    /// In the order in which they were added.
    const std::vector<std::shared_ptr<const System>>& systems() const;

    /// Stores all of the changes or none. Refuses if another writer changed one of the same things since this project
    /// last saw it. A set that changes nothing is not stored. The difference includes other writers' changes.
    Difference apply(ChangeSet change_set);

    /// Undo and redo append the inverse of a change set, so history only grows, and it survives a restart. All
    /// writers share one history, so both refuse while there are changes that this project has not seen.
    std::optional<Message> undo_title() const;
    std::optional<Message> redo_title() const;
    Difference undo();
    Difference redo();

    /// The last `limit` change sets, newest first.
    std::vector<LoggedChangeSet> log(std::size_t limit) const;
    /// Newest first. A deleted entry keeps its history.
    std::vector<EntryVersion> history_of(EntryId id) const;
    /// Makes the entry what it was after that change set, as an edit. A deleted entry comes back to its old place.
    Difference restore_entry(EntryId id, std::int64_t revision);

    /// Makes everything what it is in a file from `backups_of`, as one edit that can be undone.
    Difference restore_backup(const fs::path& file);
    /// The day's first edit starts a backup in the background. If that has failed, says why, once; the edit is saved
    /// all the same. A window asks whenever it refreshes, and a command waits before it ends.
    std::optional<Message> take_backup_failure();
    void wait_for_backup() const;

    /// Takes in what other writers have stored. It costs next to nothing if they stored nothing.
    Difference refresh();
    /// How many entries and other items that would read.
    std::size_t unseen_changes() const;

    /// The last change set that this project has seen.
    Revision revision() const;
    /// All that may be different from an earlier revision, for views that go on with this project in place of another.
    Difference difference_since(Revision earlier) const;

private:
    struct State;
    explicit Project(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace verbena
