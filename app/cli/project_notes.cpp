// The subcommands of `project` for stars, notes and tagged spans.

#include "actions/comparing/note_tables.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_names.h"
#include "editing/note_edits.h"
#include "editing/system_edits.h"
#include "reports/table_formats.h"

#include <algorithm>

namespace verbena {
namespace {

struct NoteFlags {
    std::vector<std::string> entries;
    std::optional<std::string> entry;
    std::optional<std::string> text;
    std::optional<std::string> comment;
    std::optional<std::string> new_name;
    std::optional<std::uint64_t> occurrence;
    bool removes = false;
    NoteChoice choice;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
};

using NoteEdit = ChangeSet (*)(const Project&, const NoteFlags&);

Notebook notebook_in(const Project& project) {
    return read_notebook(project.writings(ItemKind::notes));
}

/// Refuses one that is deleted.
EntryId entry_to_note(const Project& project, const NoteFlags& flags) {
    const std::vector<EntryId> entries = entries_named(project, std::array{*flags.entry});
    if (entries.size() != 1) {
        throw UsageError(phrase("Name one entry, not %1."), *flags.entry);
    }
    return entries.front();
}

NoteFilter filter_as_spelt(const Notebook& notebook, NoteFilter filter) {
    if (filter.category) {
        filter.category = error_category_named(notebook, *filter.category).name;
    }
    return filter;
}

ChangeSet star_edit(const Project& project, const NoteFlags& flags) {
    return star_entries(project, entries_named(project, flags.entries), !flags.removes);
}

ChangeSet note_edit(const Project& project, const NoteFlags& flags) {
    return write_note(project, entry_to_note(project, flags), *flags.text);
}

ChangeSet tag_edit(const Project& project, const NoteFlags& flags) {
    const EntryId entry = entry_to_note(project, flags);
    const System& system = system_named(project, *flags.choice.filter.system, flags.choice.language);
    return tag_span(project, entry, system,
                    {.range = find_words_to_tag(system, entry, *flags.text, flags.occurrence),
                     .category = *flags.choice.filter.category,
                     .comment = flags.comment.value_or("")});
}

ChangeSet untag_edit(const Project& project, const NoteFlags& flags) {
    const EntryId entry = entry_to_note(project, flags);
    const Notebook notebook = notebook_in(project);
    const NoteFilter filter = filter_as_spelt(notebook, flags.choice.filter);
    std::vector<TaggedSpan> spans = notebook.of(entry).spans;
    std::erase_if(spans, [&](const TaggedSpan& span) {
        return !filter.keeps(span) || span.language != flags.choice.language.value_or(span.language) ||
               (flags.text && span.text() != *flags.text);
    });
    return remove_spans(project, entry, spans);
}

ChangeSet category_edit(const Project& project, const NoteFlags& flags) {
    const std::string& name = *flags.choice.filter.category;
    if (std::ranges::count(std::array{flags.comment.has_value(), flags.new_name.has_value(), flags.removes}, true) !=
        1) {
        throw UsageError(phrase("Give one of --describe, --to and --remove."));
    }
    if (flags.removes) {
        return remove_error_category(project, name);
    }
    if (flags.new_name) {
        return rename_error_category(project, name, *flags.new_name);
    }
    return put_error_category(project, {.name = name, .description = *flags.comment});
}

void run_notes(const ProjectCommand& command, const NoteFlags& flags) {
    const Project project = command.open();
    const Notebook notebook = notebook_in(project);
    NoteChoice choice = flags.choice;
    choice.filter = filter_as_spelt(notebook, choice.filter);
    const NoteListing listing = list_notes(notebook, project.corpus(), project.systems(), choice);
    const std::vector<ReportTable> tables = note_tables(listing);
    if (flags.out) {
        if (tables.empty()) {
            throw Error(phrase("There are no such notes to write."));
        }
        export_tables(tables, *flags.out, flags.overwrite);
        command.print({{"file", *flags.out}}, {{"Notes", *flags.out}});
        return;
    }
    command.print(JsonResult::parse(render_tables(tables, TableFormat::json)),
                  rows_of_lines(tables.empty() ? "No notes." : render_tables(tables, TableFormat::text)));
}

} // namespace

void add_project_note_commands(CLI::App& parent, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<NoteFlags>();
    NoteFilter& filter = flags->choice.filter;
    const auto add = [&](const char* name, const char* help, NoteEdit edit) -> CLI::App& {
        return ProjectCommand::add(parent, console, name, help, [flags, edit](const ProjectCommand& command) {
            Project project = command.open();
            command.apply(project, edit(project, *flags));
        });
    };
    const auto on_an_entry = [&flags](CLI::App& command) -> CLI::App& {
        add_text(command, "ENTRY", flags->entry, "Its number or id")->required();
        return command;
    };
    const auto add_span_filters = [&](CLI::App& command) {
        add_text(command, "--system", filter.system, "Only this system's spans");
        add_text(command, "--as", filter.category, "Only spans of this error category");
        add_language_flag(command, flags->choice.language);
    };
    const auto add_removing = [&flags](CLI::App& command, const char* help) {
        command.add_flag_callback("--remove", [flags] { flags->removes = true; }, help);
    };

    CLI::App& starring = add("star", "Star entries", star_edit);
    add_texts(starring, "ENTRY", flags->entries, "Numbers, ranges or ids")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required();
    add_removing(starring, "Take their stars away");

    CLI::App& noting = on_an_entry(add("note", "Write a note on an entry", note_edit));
    add_clearable_text(noting, "TEXT", flags->text, "The note; '' removes it")->required();

    CLI::App& tagging = on_an_entry(add("tag", "Tag words of an output with an error category", tag_edit));
    add_text(tagging, "SYSTEM", filter.system, "The system's name")->required();
    add_text(tagging, "WORDS", flags->text, "As the output has them")->required();
    add_text(tagging, "--as", filter.category, "The error category, which may be new")->required();
    add_number(tagging, "--occurrence", flags->occurrence, "Which one, from 1, if the output has the words again");
    add_text(tagging, "--comment", flags->comment, "What is wrong");
    add_language_flag(tagging, flags->choice.language);

    CLI::App& untagging = on_an_entry(add("untag", "Remove an entry's tagged spans", untag_edit));
    add_text(untagging, "--words", flags->text, "Only spans of these words");
    add_span_filters(untagging);

    CLI::App& defining = add("error-category", "Describe, rename or remove an error category", category_edit);
    add_text(defining, "NAME", filter.category, "Its name")->required();
    add_text(defining, "--describe", flags->comment, "What it means; adds it if it is new");
    add_text(defining, "--to", flags->new_name, "Its new name; one that is taken merges the two");
    add_removing(defining, "Remove it and its spans");

    CLI::App& listing = ProjectCommand::add(parent, console, "notes", "List and count stars, notes and tagged spans",
                                            [flags](const ProjectCommand& command) { run_notes(command, *flags); });
    add_span_filters(listing);
    listing.add_flag_callback("--starred", [&filter] { filter.is_starred = true; }, "Only starred entries");
    add_text(listing, "--out", flags->out, "Write them to this file, in the format of its extension")
        ->type_name("FILE");
    add_force_flag(listing, flags->overwrite);
}

} // namespace verbena
