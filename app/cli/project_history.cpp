// The subcommands of `project` for its history, its backups and its health.

#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_names.h"
#include "glossary/glossary.h"
#include "project/backups.h"
#include "project/log.h"
#include "ratings/rating_records.h"
#include "teams/ledger.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr std::uint64_t default_history_length = 50;

struct HistoryFlags {
    std::optional<std::string> entry;
    std::optional<std::uint64_t> limit;
    std::optional<std::int64_t> revision;
    std::optional<std::string> backup;
    bool makes_backup = false;
};

/// Also adds the change set to `rows`.
JsonResult shown_change_set(const LoggedChangeSet& logged, Rows& rows) {
    rows.push_back({std::to_string(logged.revision), spell_time(logged.time), logged.author, logged.title.text()});
    return {{"revision", logged.revision},
            {"time", spell_time(logged.time)},
            {"author", logged.author},
            {"kind", name_of(logged.kind)},
            {"title", logged.title.text()}};
}

JsonResult shown_log(const Project& project, std::size_t limit, Rows& rows) {
    JsonResult history = JsonResult::array();
    for (const LoggedChangeSet& line : project.log(limit)) {
        history.emplace_back(shown_change_set(line, rows))["entries"] = entries_as_json(project, line.entries);
        rows.back().push_back(spell_entries(project, line.entries));
    }
    return history;
}

JsonResult shown_versions(const Project& project, const std::string& name, std::size_t limit, Rows& rows) {
    const std::vector<EntryVersion> versions = project.history_of(entry_named(project, name));
    if (versions.empty()) {
        throw Error(phrase("The project has never had an entry %1."), name);
    }
    JsonResult history = JsonResult::array();
    for (const EntryVersion& version : std::span(versions).first(std::min(limit, versions.size()))) {
        JsonResult& changes = history.emplace_back(shown_change_set(version.change_set, rows))["changes"];
        changes = JsonResult::array();
        for (const Message& change : version.changes) {
            changes.push_back(change.text());
            rows.push_back({"", "", "", "  " + change.text()});
        }
    }
    return history;
}

void run_history(const ProjectCommand& command, const HistoryFlags& flags) {
    const Project project = command.open();
    const std::size_t limit = flags.limit.value_or(default_history_length);
    Rows rows{{"Revision", "Time", "Author", "Change"}};
    const JsonResult history =
        flags.entry ? shown_versions(project, *flags.entry, limit, rows) : shown_log(project, limit, rows);
    command.print({{"history", history}}, std::move(rows));
}

void run_restore(const ProjectCommand& command, const HistoryFlags& flags) {
    Project project = command.open();
    const Difference difference = project.restore_entry(entry_named(project, *flags.entry), *flags.revision);
    command.report(project, Message(phrase("Restore entry")), difference);
}

void run_undo(const ProjectCommand& command, const HistoryFlags& /*flags*/) {
    Project project = command.open();
    const std::optional<Message> title = project.undo_title();
    if (!title) {
        throw Error(phrase("There is nothing to undo."));
    }
    command.report(project, Message(phrase("Undo: %1"), *title), project.undo());
}

void run_redo(const ProjectCommand& command, const HistoryFlags& /*flags*/) {
    Project project = command.open();
    const std::optional<Message> title = project.redo_title();
    if (!title) {
        throw Error(phrase("There is nothing to redo."));
    }
    command.report(project, Message(phrase("Redo: %1"), *title), project.redo());
}

void run_backups(const ProjectCommand& command, const HistoryFlags& flags) {
    // A project that has lost its file still has its backups.
    if (flags.makes_backup || backups_of(command.folder()).empty()) {
        command.open();
    }
    if (flags.makes_backup) {
        make_backup(command.folder(), BackupKind::manual);
    }
    JsonResult backups = JsonResult::array();
    Rows rows{{"Time", "Kind", "Size", "File"}};
    for (const Backup& backup : backups_of(command.folder())) {
        backups.push_back({{"file", backup.file.string()},
                           {"kind", name_of(backup.kind)},
                           {"time", spell_time(backup.time)},
                           {"bytes", backup.bytes}});
        rows.push_back({spell_time(backup.time), std::string(name_of(backup.kind)),
                        fmt::format("{:.1f} MB", static_cast<double>(backup.bytes) / 1e6), backup.file});
    }
    command.print({{"backups", backups}}, backups.empty() ? Rows{{"There are no backups yet."}} : std::move(rows));
}

void run_restore_backup(const ProjectCommand& command, const HistoryFlags& flags) {
    const fs::path backup = *flags.backup;
    const Message title(phrase("Restore backup %1"), backup.filename());
    if (!needs_recovery(command.folder())) {
        Project project = command.open();
        command.report(project, title, project.restore_backup(backup));
        return;
    }
    if (const std::optional<fs::path> kept = recover_project(command.folder(), backup)) {
        command.console().warn(
            Message(phrase("Edits made after the backup are lost; the damaged file is kept as %1."), *kept));
    }
    Project project = command.open();
    command.report(project, title, {.entry_list = true});
}

void run_check(const ProjectCommand& command, const HistoryFlags& /*flags*/) {
    const Project project = command.open();
    check_project_file(project.folder() / project_file_name);
    std::ignore = Reviews(project.writings(ItemKind::review));
    check_glossaries(project.writings(ItemKind::glossary));
    std::ignore = Ledger(project).worked_on();
    std::ignore = read_ratings(project.writings(ItemKind::ratings));
    const std::int64_t revision = project.log(1).at(0).revision;
    command.print({{"whole", true}, {"entries", project.corpus().size()}, {"revision", revision}},
                  {{fmt::format("The project is whole, up to revision {}.", revision)}});
}

} // namespace

void add_project_history_commands(CLI::App& parent, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<HistoryFlags>();
    const auto add = [&](const char* name, const char* help, auto* run) -> CLI::App& {
        return ProjectCommand::add(parent, console, name, help,
                                   [flags, run](const ProjectCommand& command) { run(command, *flags); });
    };
    CLI::App& history = add("history", "List who changed what and when, newest first", run_history);
    add_text(history, "ENTRY", flags->entry, "Only this entry, by number or id");
    add_number(history, "--limit", flags->limit,
               fmt::format("How many to list; by default {}", default_history_length));

    CLI::App& restore = add("restore", "Make an entry what it was at a revision", run_restore);
    add_text(restore, "ENTRY", flags->entry, "A number, or an id, which a deleted entry keeps")->required();
    add_number(restore, "--revision", flags->revision, "A revision from its history")->required();

    add("undo", "Take back the last edit", run_undo);
    add("redo", "Make the last undone edit again", run_redo);
    add("backups", "List the backups", run_backups)
        .add_flag_callback("--make", [flags] { flags->makes_backup = true; }, "Make one first");
    add_text(add("restore-backup", "Make the project what it is in a backup", run_restore_backup), "BACKUP",
             flags->backup, "One of the files that \"backups\" lists")
        ->required();
    add("check", "Read all of the project and its history for damage", run_check);
}

} // namespace verbena
