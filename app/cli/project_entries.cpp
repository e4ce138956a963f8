// The subcommands of `project` that show and edit entries.

#include "base/usage_error.h"
#include "cli/entry_flags.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "corpus/text_sources.h"
#include "editing/corpus_edits.h"
#include "editing/entry_names.h"
#include "editing/part_edits.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using EntriesAction = std::function<void(const ProjectCommand&, Project&, const std::vector<EntryId>&)>;
using EntriesEdit = std::function<ChangeSet(const Project&, std::span<const EntryId>)>;

JsonResult shown_links(const std::vector<Link>& links, std::string_view label, Rows& rows) {
    JsonResult json = JsonResult::array();
    for (const Link& link : links) {
        json.push_back({{"link", to_text(link.triple)}, {"direction", link.direction}});
        const std::string direction = link.direction.empty() ? "" : fmt::format(" ({})", link.direction);
        rows.push_back({fmt::format("{} {}{}", label, json.size(), direction), to_text(link.triple)});
    }
    return json;
}

/// Also adds the entry to `rows`.
JsonResult shown_texts(const Entry& entry, Rows& rows) {
    const std::vector<std::optional<TextSource>> sources = sources_of(entry);
    JsonResult texts = JsonResult::array();
    for (const Text& text : entry.texts) {
        const std::optional<TextSource> source = sources[texts.size()];
        JsonResult json{{"language", text.language}, {"text", text.content},
                        {"lid", text.lid},           {"stale", text.is_stale},
                        {"layer", layer_name(text)}, {"rejected", text.rejection != Rejection::none}};
        std::string notes = text.language + (text.layer.empty() ? "" : ", " + text.layer) +
                            (text.is_stale ? ", stale" : "") + (text.rejection == Rejection::none ? "" : ", rejected");
        if (const std::optional<std::size_t> corrected = corrected_by(entry, text)) {
            json["corrects"] = *corrected + 1;
            notes += fmt::format(", corrects {}", *corrected + 1);
        }
        if (source) {
            json["source"] = source->index + 1;
            json["source_is_guess"] = source->is_guess;
            notes += fmt::format(", {}from {}", source->is_guess ? "probably " : "", source->index + 1);
        }
        texts.push_back(std::move(json));
        rows.push_back({fmt::format("Text {} ({})", texts.size(), notes), text.content});
    }
    return texts;
}

JsonResult shown_entry(const Entry& entry, std::size_t number, Rows& rows) {
    JsonResult json = {{"entry", number},
                       {"id", id_name(entry.id)},
                       {"eid", entry.eid},
                       {"category", entry.category},
                       {"subset", name_of(entry.subset)},
                       {"size", entry.triples.size()},
                       {"shape", entry.shape},
                       {"triples", JsonResult::array()},
                       {"texts", JsonResult::array()}};
    rows.insert(rows.end(), {{fmt::format("Entry {}", number), fmt::format("{}, eid {}", id_name(entry.id), entry.eid)},
                             {"Category", entry.category},
                             {"Subset", std::string(name_of(entry.subset))}});
    for (const Triple& triple : entry.triples) {
        json["triples"].push_back(
            {{"subject", triple.subject}, {"predicate", triple.predicate}, {"object", triple.object}});
        rows.push_back({"Triple", to_text(triple)});
    }
    if (!entry.own_parts.empty()) {
        json["parts"] = spell_parts(entry.own_parts);
        rows.push_back({"Parts", spell_parts(entry.own_parts)});
    }
    json["texts"] = shown_texts(entry, rows);
    json["links"] = shown_links(entry.links, "Link", rows);
    json["dbpedia_links"] = shown_links(entry.dbpedia_links, "DBpedia link", rows);
    return json;
}

void show_entries(const ProjectCommand& command, const Project& project, const std::vector<EntryId>& ids) {
    JsonResult entries = JsonResult::array();
    Rows rows;
    for (const EntryId id : ids) {
        if (!rows.empty()) {
            rows.emplace_back();
        }
        const std::size_t position = *project.position_of(id);
        entries.push_back(shown_entry(project.corpus()[position], position + 1, rows));
    }
    command.print({{"entries", std::move(entries)}}, std::move(rows));
}

void warn_of_stale_texts(const Project& project, const std::vector<EntryId>& ids, Console& console) {
    std::vector<EntryId> with_stale_texts;
    std::ranges::copy_if(ids, std::back_inserter(with_stale_texts), [&project](EntryId id) {
        const std::optional<std::size_t> position = project.position_of(id);
        return position && std::ranges::any_of(project.corpus()[*position].texts, &Text::is_stale);
    });
    if (!with_stale_texts.empty()) {
        console.warn(Message(phrase("Texts of %1 are stale, so training and scoring leave them out; edit or confirm "
                                    "them."),
                             spell_entries(project, with_stale_texts)));
    }
}

CLI::App& add_entries_command(CLI::App& parent, Console& console, const std::string& name, const std::string& help,
                              EntriesAction action) {
    const auto names = std::make_shared<std::vector<std::string>>();
    const auto run = [names, action = std::move(action)](const ProjectCommand& command) {
        Project project = command.open();
        action(command, project, entries_named(project, *names));
    };
    CLI::App& command = ProjectCommand::add(parent, console, name, help, run);
    add_texts(command, "ENTRIES", *names, "Numbers, ranges such as 3-7, ids, or \"all\"")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required();
    return command;
}

EntriesAction applying(EntriesEdit edit) {
    return [edit = std::move(edit)](const ProjectCommand& command, Project& project, const std::vector<EntryId>& ids) {
        command.apply(project, edit(project, ids));
        warn_of_stale_texts(project, ids, command.console());
    };
}

void add_edit_command(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<EntryFlags>();
    const auto edit = [flags](const Project& project, std::span<const EntryId> ids) {
        const Message title(ids.size() == 1 ? phrase("Edit entry") : phrase("Edit entries"));
        return change_entries(project, ids, title, edit_asked_by(*flags));
    };
    CLI::App& command = add_entries_command(parent, console, "edit", "Change entries, as one step", applying(edit));
    add_entry_flags(command, *flags, EntryIs::there);
    command.footer(
        "The triples given replace all of an entry's. \"project show\" gives the numbers of texts and links.");
}

void add_add_command(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<EntryFlags>();
    const auto after = std::make_shared<std::vector<std::string>>();
    const auto add = [flags, after](const ProjectCommand& command) {
        Entry entry;
        std::invoke(edit_asked_by(*flags), entry);
        if (entry.triples.empty()) {
            throw UsageError(phrase("A new entry needs triples; give them with --triple or --triples."));
        }
        Project project = command.open();
        const std::vector<EntryId> before = entries_named(project, *after);
        command.apply(project, add_entry(project, std::move(entry),
                                         before.empty() ? std::nullopt : std::optional(before.back())));
    };
    CLI::App& command = ProjectCommand::add(parent, console, "add", "Add an entry", add);
    add_texts(command, "--after", *after, "The entry that it follows; by default the last")->type_name("ENTRY");
    add_entry_flags(command, *flags, EntryIs::being_added);
}

void add_set_category_command(CLI::App& parent, Console& console) {
    const auto category = std::make_shared<std::optional<std::string>>();
    const auto edit = [category](const Project& project, std::span<const EntryId> ids) {
        return set_category(project, ids, **category);
    };
    CLI::App& command = add_entries_command(parent, console, "set-category", "Give entries a category", applying(edit));
    add_text(command, "--to", *category, "The category")->required();
}

void add_set_subset_command(CLI::App& parent, Console& console) {
    const auto subset = std::make_shared<Subset>();
    const auto edit = [subset](const Project& project, std::span<const EntryId> ids) {
        return set_subset(project, ids, *subset);
    };
    CLI::App& command = add_entries_command(parent, console, "set-subset", "Move entries to a subset", applying(edit));
    add_choice<Subset>(command, "--to", *subset, "The subset")->required();
}

void add_part_commands(CLI::App& parent, Console& console) {
    const auto parts = std::make_shared<std::optional<std::string>>();
    const auto set = [parts](const Project& project, std::span<const EntryId> ids) {
        return set_own_parts(project, ids, parse_parts(**parts));
    };
    const auto clear = [](const Project& project, std::span<const EntryId> ids) {
        return set_own_parts(project, ids, {});
    };
    CLI::App& command = add_entries_command(parent, console, "set-parts",
                                            "Choose the parts that entries are split into", applying(set));
    add_text(command, "--to", *parts, "The triples' numbers, such as 1,3/2/4-6")->type_name("PARTS")->required();
    add_entries_command(parent, console, "clear-parts", "Let the strategy split entries again", applying(clear));
}

} // namespace

void add_project_entry_commands(CLI::App& parent, Console& console) {
    add_entries_command(parent, console, "show", "Print entries", show_entries);
    add_add_command(parent, console);
    add_edit_command(parent, console);
    add_set_category_command(parent, console);
    add_set_subset_command(parent, console);
    add_part_commands(parent, console);
    add_entries_command(parent, console, "confirm", "Keep entries' stale texts as they are", applying(confirm_texts));
    add_entries_command(parent, console, "duplicate", "Put a copy after each entry", applying(duplicate_entries));
    add_entries_command(parent, console, "delete", "Delete entries",
                        applying([](const Project&, std::span<const EntryId> ids) { return delete_entries(ids); }));
}

} // namespace verbena
