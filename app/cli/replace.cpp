#include "actions/corpora/projects.h"
#include "cli/browsing.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/project_command.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct ReplaceFlags {
    std::string project;
    ReplaceRequest request;
    std::optional<std::string> language;
    RowChoice choice;
    bool apply = false;
    bool as_json = false;
};

JsonResult preview_as_json(std::span<const Replacement> preview, const RowChoice& choice) {
    JsonResult rows = JsonResult::array();
    for (const Replacement& row : preview) {
        const std::size_t number = rows.size() + 1;
        JsonResult json{{"row", number}, {"entry", row.position + 1}};
        json.update(place_as_json(row.place, row.language, {}));
        json["before"] = row.before;
        json["after"] = row.after.text;
        json["kept"] = choice.keeps(number) && !row.objection;
        if (row.objection) {
            json["objection"] = row.objection->text();
        }
        rows.push_back(std::move(json));
    }
    return rows;
}

Table preview_as_table(std::span<const Replacement> preview, const RowChoice& choice) {
    Table table{.align = Table::Align::left};
    for (std::size_t number = 1; number <= preview.size(); ++number) {
        const Replacement& row = preview[number - 1];
        if (!choice.keeps(number)) {
            continue;
        }
        table.rows.push_back(
            {fmt::format("{}.", number),
             fmt::format("entry {}, {}", row.position + 1, describe_place(row.place, row.language, {})),
             "- " + with_brackets(row.before, row.after.removed)});
        table.rows.push_back({"", "", "+ " + with_brackets(row.after.text, row.after.inserted)});
        if (row.objection) {
            table.rows.push_back({"", "", "Left out. " + row.objection->text()});
        }
    }
    return table;
}

Project open_project_to_edit(const fs::path& path) {
    const std::optional<fs::path> folder = project_at(path);
    if (!folder) {
        throw Error(phrase("%1 is not a project, and corpus files are never changed in place; make one with "
                           "verbena-cli project create."),
                    path);
    }
    return Project::open(*folder);
}

std::vector<Replacement> preview_in(const Project& project, const ReplaceFlags& flags, const Monitor& monitor) {
    ReplaceRequest request = flags.request;
    request.scope.language = flags.language;
    check_filters(project.corpus(), request.filters);
    if (flags.language) {
        check_has_texts(project.corpus(), *flags.language, Message(phrase("The project")));
    }
    return preview_replacements(snapshot_of(project), request, monitor);
}

void run_replace(const ReplaceFlags& flags, Console& console) {
    Project project = open_project_to_edit(flags.project);
    const std::vector<Replacement> preview = preview_in(project, flags, console.monitor());
    const std::vector<Replacement> kept = choose_rows(preview, flags.choice);
    ChangeSet change_set = replacement_changes(project.corpus(), kept);
    const std::size_t entries = change_set.changes.size();
    if (flags.apply) {
        store_in_project(project, std::move(change_set), console);
    }

    if (flags.as_json) {
        console.print_json({{"applied", flags.apply},
                            {"changes", kept.size()},
                            {"entries", entries},
                            {"rows", preview_as_json(preview, flags.choice)}});
        return;
    }
    console.print_table(preview_as_table(preview, flags.choice));
    const std::string amount = fmt::format("{} {} in {} {}", kept.size(), kept.size() == 1 ? "change" : "changes",
                                           entries, entries == 1 ? "entry" : "entries");
    if (kept.empty()) {
        console.print_line("There is nothing to replace.");
    } else if (flags.apply) {
        console.print_line(fmt::format("Made {}, as one undo step.", amount));
    } else {
        console.print_line(fmt::format("This is a preview. Add --apply to make {}.", amount));
    }
}

} // namespace

void add_replace_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ReplaceFlags>();
    ReplaceRequest& request = flags->request;
    CLI::App& command = *program.add_subcommand("replace", "Preview or make a replacement across a project");
    command.add_option("TEXT", request.find, "What to find")->required();
    command.add_option("REPLACEMENT", request.replacement, "What to put there; with --regex, $1 is the first group")
        ->required();
    command.add_option("PROJECT", flags->project, "A project's folder")->required()->type_name("PATH");
    command.add_flag_callback(
        "--loose", [&request] { request.exact = false; }, "Ignore case, accents and apostrophe style, as search does");
    add_pattern_flags(command, request.whole_words, request.regex);
    add_scope_flag(command, request.scope, {"triples", "texts", "links"}, "Where to replace; by default in texts");
    add_language_flag(command, flags->language);
    add_filter_flags(command, request.filters);
    add_choice<Subset>(command, "--subset", request.filters.subset, "Only entries of this subset");
    add_text(command, "--predicate", request.filters.predicate, "Only entries with this predicate");
    add_row_choice_flags(command, flags->choice);
    command.add_flag_callback("--apply", [flags = flags.get()] { flags->apply = true; }, "Change the project");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_replace(*flags, console); });
}

} // namespace verbena
