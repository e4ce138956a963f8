#include "project/project.h"

#include "corpus/entry_ids.h"
#include "project/backups.h"
#include "project/change_plan.h"
#include "project/creation.h"
#include "project/daily_backup.h"
#include "project/history.h"
#include "project/migration.h"
#include "project/restoring.h"
#include "project/store_errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>
#include <utility>

namespace verbena {
namespace {

constexpr std::string_view draft_prefix = ".project-draft-";

/// A new project's file under a name of its own, so that no crash leaves half a project. Unless it is published,
/// it goes again, with the folders that were made for it.
class Draft {
public:
    explicit Draft(const fs::path& folder)
        : file_(fs::absolute(folder) / fmt::format("{}{:08x}", draft_prefix, std::random_device()())) {
        for (fs::path missing = file_.parent_path(); !fs::exists(missing); missing = missing.parent_path()) {
            made_folders_.push_back(missing);
        }
    }

    ~Draft() {
        std::error_code ignored;
        fs::remove(file_, ignored);
        // Only empty folders go, which a published project's are not.
        for (const fs::path& folder : made_folders_) {
            fs::remove(folder, ignored);
        }
    }

    Draft(const Draft&) = delete;
    Draft(Draft&&) = delete;
    Draft& operator=(const Draft&) = delete;
    Draft& operator=(Draft&&) = delete;

    void write(std::span<const Item> items) const {
        make_folder(file_.parent_path());
        Store::create(file_, items);
    }

    void publish() const {
        Project::check_vacant(file_.parent_path());
        publish_database(file_, file_.parent_path() / project_file_name);
    }

private:
    fs::path file_;
    std::vector<fs::path> made_folders_;
};

std::vector<Item> first_items(ProjectStart start) {
    std::vector<Change> changes;
    changes.reserve(start.corpus.size() + start.systems.size() + start.writings.size());
    EntryIds ids;
    for (Entry& entry : start.corpus) {
        entry.id = ids.claim(entry.id);
        changes.emplace_back(PutEntry{.entry = std::move(entry)});
    }
    for (System& system : start.systems) {
        changes.emplace_back(PutSystem{.system = std::move(system)});
    }
    std::ranges::move(start.writings, std::back_inserter(changes));
    return plan_changes(Contents(), std::move(changes), first_revision);
}

} // namespace

struct Project::State {
    explicit State(const fs::path& project_folder)
        : folder(fs::absolute(project_folder / project_file_name).parent_path()), store(folder / project_file_name) {
        const Store::Access access(store, Store::Access::Mode::read);
        Difference everything;
        contents.take_in(store.items(), everything);
        history.follow(store);
    }

    auto read(Store& source, const auto& work) const try {
        const Store::Access access(source, Store::Access::Mode::read);
        return work();
    } catch (...) {
        rethrow_as_project_error(folder);
    }

    bool is_behind() const { return !store.steps_after(history.last()).empty(); }

    /// Takes in other writers' changes, unless they touch what `intended` would.
    void catch_up(std::span<const Change> intended) {
        if (!is_behind()) {
            return;
        }
        const std::vector<Item> changed = store.items_changed_after(history.last());
        std::set<ItemKey> intended_keys;
        std::ranges::transform(intended, std::inserter(intended_keys, intended_keys.end()), key_of);
        for (const Item& item : changed) {
            if (intended_keys.contains(item.key)) {
                throw Error(phrase("Another program has just changed %1 in the project %2, so your change was not "
                                   "saved; look at it and try again."),
                            describe(item.key), folder);
            }
        }
        contents.take_in(changed, unreported);
        history.follow(store);
    }

    /// Memory follows only what the disk has taken.
    void commit(Store::Access& access, StepKind kind, const Message& title, std::span<const Item> items) {
        store.append({.revision = history.last() + 1, .kind = kind}, title, items);
        History longer = history;
        longer.follow(store);
        access.commit();
        history = std::move(longer);
        contents.take_in(items, unreported);
        backup.start_if_due(folder);
    }

    /// `plan` gives the items to write, once other writers' changes are in.
    void edit(const Message& title, std::span<const Change> intended, const auto& plan) {
        Store::Access access(store, Store::Access::Mode::write);
        catch_up(intended);
        if (const std::vector<Item> items = plan(); !items.empty()) {
            commit(access, StepKind::edit, title, items);
        }
    }

    void apply(ChangeSet change_set) {
        edit(change_set.title, change_set.changes,
             [&] { return plan_changes(contents, std::move(change_set.changes), history.last() + 1); });
    }

    void restore_entry(EntryId id, Revision revision) {
        edit(Message(phrase("Restore entry")), std::array{Change(RemoveEntry{id})}, [&] {
            if (revision > history.last()) {
                throw Error(phrase("The project has no revision %1; its last is %2."), revision, history.last());
            }
            return plan_entry_restore(store, contents, id, revision);
        });
    }

    void restore_backup(const fs::path& file) {
        check_project_file(file);
        Store copy(file);
        std::vector<Item> wanted = read(copy, [&] { return copy.items(); });
        edit(Message(phrase("Restore backup %1"), file.filename()), {},
             [&] { return plan_full_restore(store.items(), std::move(wanted)); });
    }

    void revert(StepKind kind) {
        const std::optional<History::Target> target = kind == StepKind::undo ? history.undo() : history.redo();
        if (!target) {
            return;
        }
        Store::Access access(store, Store::Access::Mode::write);
        if (is_behind()) {
            throw Error(phrase("Another program has just changed the project %1; look at it and try again."), folder);
        }
        commit(access, kind, target->title, store.items_before(target->revision));
    }

    void refresh() {
        read(store, [this] { catch_up({}); });
    }

    Difference difference_after(const auto& work) {
        try {
            work();
        } catch (...) {
            rethrow_as_project_error(folder);
        }
        return std::exchange(unreported, {});
    }

    Message describe(const ItemKey& key) const {
        if (key.kind != ItemKind::entry) {
            return Message(phrase("the %1 %2"), name_of(key.kind), key.name);
        }
        const std::optional<std::size_t> position = contents.position_of(entry_id(key));
        return position ? Message(phrase("entry %1"), *position + 1) : Message(phrase("the same entry"));
    }

    fs::path folder;
    Store store;
    Contents contents;
    History history;
    /// Outlives a call that took in other writers' changes and then failed.
    Difference unreported;
    DailyBackup backup;
};

Project create_project(const fs::path& folder, ProjectStart start, const Monitor& monitor) {
    monitor.report({.activity = Message(phrase("Making the project"))});
    try {
        Project::check_vacant(folder);
        const Draft draft(folder);
        draft.write(first_items(std::move(start)));
        monitor.throw_if_stopped();
        draft.publish();
    } catch (...) {
        rethrow_as_project_error(folder);
    }
    return Project::open(folder);
}

Project Project::create(const fs::path& folder, Corpus corpus, std::vector<System> systems, const Monitor& monitor) {
    return create_project(folder, {.corpus = std::move(corpus), .systems = std::move(systems)}, monitor);
}

Project Project::open(const fs::path& folder) {
    if (!exists_at(folder)) {
        throw Error(phrase("%1 is not a project; choose a folder that holds a project.db."), folder);
    }
    try {
        migrate(folder, migrations);
        return Project(std::make_unique<State>(folder));
    } catch (...) {
        rethrow_as_project_error(folder);
    }
}

bool Project::exists_at(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / project_file_name, ignored);
}

void Project::check_vacant(const fs::path& folder) {
    std::error_code failure;
    const auto is_draft = [](const fs::path& file) { return file.filename().string().starts_with(draft_prefix); };
    const bool has_drafts_only = std::ranges::all_of(fs::directory_iterator(folder, failure), is_draft);
    if (fs::exists(folder, failure) && (!has_drafts_only || !fs::is_directory(folder, failure))) {
        throw Error(phrase("%1 is in use; choose a new or empty folder for the project."), folder);
    }
}

Project::Project(std::unique_ptr<State> state) : state_(std::move(state)) {}
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;

const fs::path& Project::folder() const {
    return state_->folder;
}

const Corpus& Project::corpus() const {
    return state_->contents.corpus();
}

std::shared_ptr<const Corpus> Project::snapshot() const {
    return state_->contents.snapshot();
}

const Census& Project::census() const {
    return state_->contents.census();
}

std::optional<std::size_t> Project::position_of(EntryId id) const {
    return state_->contents.position_of(id);
}

std::optional<std::int64_t> Project::revision_of(EntryId id) const {
    const std::optional<std::size_t> position = position_of(id);
    return position ? std::optional(state_->contents.stamps()[*position].revision) : std::nullopt;
}

std::vector<bool> Project::edited_entries() const {
    std::vector<bool> edited;
    edited.reserve(corpus().size());
    for (const EntryStamp& stamp : state_->contents.stamps()) {
        edited.push_back(stamp.is_edited);
    }
    return edited;
}

const Writings& Project::writings(ItemKind kind) const {
    return state_->contents.writings(kind);
}

const std::vector<std::shared_ptr<const System>>& Project::systems() const {
    return state_->contents.systems();
}

Difference Project::apply(ChangeSet change_set) {
    return state_->difference_after([&] { state_->apply(std::move(change_set)); });
}

std::optional<Message> Project::undo_title() const {
    return state_->history.undo() ? std::optional(state_->history.undo()->title) : std::nullopt;
}

std::optional<Message> Project::redo_title() const {
    return state_->history.redo() ? std::optional(state_->history.redo()->title) : std::nullopt;
}

Difference Project::undo() {
    return state_->difference_after([this] { state_->revert(StepKind::undo); });
}

Difference Project::redo() {
    return state_->difference_after([this] { state_->revert(StepKind::redo); });
}

std::vector<LoggedChangeSet> Project::log(std::size_t limit) const {
    return state_->read(state_->store, [&] { return state_->store.log(limit); });
}

std::vector<EntryVersion> Project::history_of(EntryId id) const {
    return state_->read(state_->store, [&] { return entry_versions(state_->store, id); });
}

Difference Project::restore_entry(EntryId id, std::int64_t revision) {
    return state_->difference_after([&] { state_->restore_entry(id, revision); });
}

Difference Project::restore_backup(const fs::path& file) {
    return state_->difference_after([&] { state_->restore_backup(file); });
}

std::optional<Message> Project::take_backup_failure() {
    return state_->backup.take_failure();
}

void Project::wait_for_backup() const {
    state_->backup.wait();
}

Difference Project::refresh() {
    return state_->difference_after([this] { state_->refresh(); });
}

std::size_t Project::unseen_changes() const {
    return state_->read(state_->store, [this] {
        std::size_t count = 0;
        for (const HistoryStep& step : state_->store.steps_after(revision())) {
            count += state_->store.size_of(step.revision);
        }
        return count;
    });
}

Revision Project::revision() const {
    return state_->history.last();
}

Difference Project::difference_since(Revision earlier) const {
    Difference difference;
    for (Item& item : state_->read(state_->store, [&] { return state_->store.items_changed_after(earlier); })) {
        if (item.key.kind == ItemKind::entry) {
            difference.entries.push_back(entry_id(item.key));
            difference.entry_list = true;
        } else if (item.key.kind == ItemKind::system) {
            difference.systems = true;
        } else if (item.key.kind != ItemKind::source) {
            difference.writings.push_back(std::move(item.key));
        }
    }
    return difference;
}

} // namespace verbena
