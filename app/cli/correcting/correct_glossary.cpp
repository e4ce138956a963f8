// The subcommand of `correct` that lists and changes the glossary.

#include "actions/correcting/glossary_edits.h"
#include "base/usage_error.h"
#include "cli/correcting/correct_command.h"
#include "cli/flags.h"
#include "reports/table_formats.h"

namespace verbena {
namespace {

struct GlossaryFlags {
    std::optional<std::string> language;
    std::optional<std::string> english;
    std::optional<std::string> translation;
    std::optional<std::string> note;
    std::optional<std::string> removed;
    std::vector<fs::path> imported;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
};

void list_glossary(const ProjectCommand& command, const Glossary& glossary, const GlossaryFlags& flags) {
    if (flags.out) {
        export_tables(std::array{glossary_table(glossary)}, *flags.out, flags.overwrite);
        command.print({{"file", *flags.out}}, {{"Glossary", *flags.out}});
        return;
    }
    JsonResult terms = JsonResult::array();
    Rows rows;
    for (const auto& [english, translation, note] : glossary.terms()) {
        terms.push_back({{"english", english}, {"translation", translation}, {"note", note}});
        rows.push_back({english, translation, note});
    }
    command.print({{"terms", terms}}, rows.empty() ? Rows{{"The glossary is empty."}} : rows);
}

void run_correct_glossary(const ProjectCommand& command, const GlossaryFlags& flags) {
    const std::array wishes{flags.english.has_value(), flags.removed.has_value(), !flags.imported.empty(),
                            flags.out.has_value()};
    if (std::ranges::count(wishes, true) > 1 || flags.english.has_value() != flags.translation.has_value()) {
        throw UsageError(phrase("Give a term and its translation, or one of --remove, --import and --out."));
    }
    Project project = command.open();
    const std::string language = language_to_correct(project, flags.language);
    if (flags.english) {
        command.apply(project, add_to_glossary(language, {.english = *flags.english,
                                                          .translation = *flags.translation,
                                                          .note = flags.note.value_or("")}));
    } else if (flags.removed) {
        command.apply(project, remove_from_glossary(project, language, *flags.removed));
    } else if (!flags.imported.empty()) {
        command.apply(project, import_glossary(project, language, flags.imported, command.console().monitor()));
    } else {
        list_glossary(command, glossary_of(project, language), flags);
    }
}

} // namespace

void add_correct_glossary_command(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<GlossaryFlags>();
    CLI::App& glossary =
        ProjectCommand::add(parent, console, "glossary", "List the glossary, or change it",
                            [flags](const ProjectCommand& command) { run_correct_glossary(command, *flags); });
    CLI::Option* english = add_text(glossary, "ENGLISH", flags->english, "A term to add or replace");
    add_text(glossary, "TRANSLATION", flags->translation, "Its translation");
    add_text(glossary, "--note", flags->note, "A note on it")->needs(english);
    add_text(glossary, "--remove", flags->removed, "Remove this term");
    add_paths(glossary, "--import", flags->imported, "Add the terms of a table or a JSON object");
    add_text(glossary, "--out", flags->out, "Write it to this file, such as a CSV or XLSX")->type_name("FILE");
    add_force_flag(glossary, flags->overwrite);
    add_language_flag(glossary, flags->language);
}

} // namespace verbena
