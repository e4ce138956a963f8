// What the subcommands of `project` share: the project's folder, `--json`, and the way to report an edit.
#pragma once

#include "cli/commands.h"
#include "project/project.h"

#include <chrono>

namespace verbena {

using Rows = decltype(Table::rows);

/// A row of one cell for each line.
Rows rows_of_lines(std::string_view text);

/// One subcommand. The parser owns it.
class ProjectCommand {
public:
    using Action = std::function<void(const ProjectCommand&)>;

    /// Returns the subcommand, for its own arguments.
    static CLI::App& add(CLI::App& parent, Console& console, const std::string& name, const std::string& help,
                         Action action);

    explicit ProjectCommand(Console& console) : console_(&console) {}

    Console& console() const { return *console_; }
    fs::path folder() const;
    Project open() const { return Project::open(folder()); }

    /// Prints one of the two, as `--json` asks.
    void print(const JsonResult& json, Rows rows) const;

    /// Applies the change set, and says what it changed.
    void apply(Project& project, ChangeSet change_set) const;
    /// Says what an edit that is stored has changed, and waits for the day's backup.
    void report(Project& project, const Message& title, const Difference& difference,
                const std::vector<std::string>& systems = {}) const;

private:
    Console* console_;
    std::optional<std::string> path_;
    bool as_json_ = false;
};

/// Waits for the backup that the day's first edit starts, and warns if it failed.
void finish_backup(Project& project, Console& console);
/// Applies the change set, and finishes the backup.
void store_in_project(Project& project, ChangeSet change_set, Console& console);

/// Like `add_text`, for a flag or an argument that may come several times.
CLI::Option* add_texts(CLI::App& command, const std::string& flag, std::vector<std::string>& target,
                       const std::string& help);

/// Such as `2025-03-09T14:15:00Z`.
std::string spell_time(std::chrono::sys_seconds time);

/// The entries' numbers, or for deleted ones their ids; of a long list, only the start.
std::string spell_entries(const Project& project, const std::vector<EntryId>& ids);
JsonResult entries_as_json(const Project& project, const std::vector<EntryId>& ids);

void add_project_entry_commands(CLI::App& parent, Console& console);
void add_project_output_commands(CLI::App& parent, Console& console);
void add_project_note_commands(CLI::App& parent, Console& console);
void add_project_verdict_commands(CLI::App& parent, Console& console);
void add_project_history_commands(CLI::App& parent, Console& console);

} // namespace verbena
