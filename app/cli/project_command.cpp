#include "cli/project_command.h"

#include "checking/fact_records.h"
#include "cli/flags.h"
#include "editing/entry_names.h"
#include "editing/system_edits.h"
#include "notes/notebook.h"
#include "ratings/rating_records.h"
#include "review/review.h"
#include "text/lines.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

namespace verbena {

Rows rows_of_lines(std::string_view text) {
    Rows rows;
    for (std::string& line : split_lines(text)) {
        rows.push_back({std::move(line)});
    }
    return rows;
}

CLI::App& ProjectCommand::add(CLI::App& parent, Console& console, const std::string& name, const std::string& help,
                              Action action) {
    const auto shared = std::make_shared<ProjectCommand>(console);
    CLI::App& command = *parent.add_subcommand(name, help);
    add_text(command, "PROJECT", shared->path_, "The project's folder")->type_name("PATH")->required();
    add_json_flag(command, shared->as_json_);
    command.callback([shared, action = std::move(action)] { action(*shared); });
    return command;
}

fs::path ProjectCommand::folder() const {
    const fs::path path = *path_;
    return path.filename() == project_file_name ? fs::absolute(path).parent_path() : path;
}

void ProjectCommand::print(const JsonResult& json, Rows rows) const {
    if (as_json_) {
        console_->print_json(json);
    } else {
        console_->print_table({.align = Table::Align::left, .rows = std::move(rows)});
    }
}

void ProjectCommand::apply(Project& project, ChangeSet change_set) const {
    const Message title = change_set.title;
    const std::vector<std::string> systems = systems_put_by(change_set);
    // What other programs have stored in the meantime is not this command's doing.
    std::set<EntryId> own;
    for (const Change& change : change_set.changes) {
        if (const auto* put = std::get_if<PutEntry>(&change)) {
            own.insert(put->entry.id);
        } else if (const auto* removal = std::get_if<RemoveEntry>(&change)) {
            own.insert(removal->id);
        }
    }
    Difference difference = project.apply(std::move(change_set));
    std::erase_if(difference.entries, [&own](EntryId id) { return !own.contains(id); });
    report(project, title, difference, systems);
}

void ProjectCommand::report(Project& project, const Message& title, const Difference& difference,
                            const std::vector<std::string>& systems) const {
    std::vector<std::string> changed = systems;
    std::vector<EntryId> entries = difference.entries;
    for (const ItemKey& writing : difference.writings) {
        if (const std::optional<EntryId> rated = entry_rated_in(writing)) {
            entries.push_back(*rated);
        } else if (const std::optional<TextKey> reviewed = text_reviewed_in(writing)) {
            entries.push_back(reviewed->entry);
        } else if (const std::optional<EntryId> overridden = entry_overridden_in(writing)) {
            entries.push_back(*overridden);
        } else if (const std::optional<EntryId> noted = entry_noted_in(writing)) {
            entries.push_back(*noted);
        } else if (writing.kind != ItemKind::notes && writing.kind != ItemKind::team) {
            changed.push_back(writing.name);
        }
    }
    std::set<EntryId> named;
    std::erase_if(entries, [&named](EntryId id) { return !named.insert(id).second; });
    if (!entries.empty()) {
        changed.push_back(spell_entries(project, entries));
    }
    const std::string line = fmt::format("{}{}{}", title.text(), changed.empty() ? "" : ": ", fmt::join(changed, ", "));
    print({{"changed", !difference.empty()},
           {"title", title.text()},
           {"entries", entries_as_json(project, entries)},
           {"systems", systems},
           {"prompts", difference.names_of(ItemKind::prompt)}},
          {{difference.empty() ? "Nothing changed." : line}});
    finish_backup(project, *console_);
}

void finish_backup(Project& project, Console& console) {
    project.wait_for_backup();
    if (const std::optional<Message> failure = project.take_backup_failure()) {
        console.warn(*failure);
    }
}

void store_in_project(Project& project, ChangeSet change_set, Console& console) {
    project.apply(std::move(change_set));
    finish_backup(project, console);
}

CLI::Option* add_texts(CLI::App& command, const std::string& flag, std::vector<std::string>& target,
                       const std::string& help) {
    // CLI11's own conversion to a vector would read a text in square brackets as a list.
    const auto store = [&target](const CLI::results_t& texts) {
        target = texts;
        return true;
    };
    return command.add_option(flag, store, help)->take_all();
}

std::string spell_time(std::chrono::sys_seconds time) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(time.time_since_epoch().count()));
}

std::string spell_entries(const Project& project, const std::vector<EntryId>& ids) {
    constexpr std::size_t most = 5;
    std::vector<std::string> names;
    for (const EntryId id : std::span(ids).first(std::min(ids.size(), most))) {
        const std::optional<std::size_t> position = project.position_of(id);
        names.push_back(position ? std::to_string(*position + 1) : id_name(id));
    }
    const std::string rest = ids.size() > most ? fmt::format(" and {} more", ids.size() - most) : "";
    return ids.empty() ? ""
                       : fmt::format("{} {}{}", ids.size() == 1 ? "entry" : "entries", fmt::join(names, ", "), rest);
}

JsonResult entries_as_json(const Project& project, const std::vector<EntryId>& ids) {
    JsonResult entries = JsonResult::array();
    for (const EntryId id : ids) {
        const std::optional<std::size_t> position = project.position_of(id);
        entries.push_back({{"entry", position ? JsonResult(*position + 1) : JsonResult()}, {"id", id_name(id)}});
    }
    return entries;
}

} // namespace verbena
