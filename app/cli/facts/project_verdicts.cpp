// The subcommands of `project` for overridden verdicts.

#include "base/usage_error.h"
#include "checking/fact_edits.h"
#include "checking/fact_records.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_names.h"
#include "editing/system_edits.h"

namespace verbena {
namespace {

struct VerdictFlags {
    std::optional<std::string> entry;
    std::optional<std::uint64_t> triple;
    std::optional<Verdict> verdict;
    std::optional<std::string> system;
    std::optional<std::string> language;
    std::optional<std::uint64_t> text;
    bool removes = false;
};

/// `complaint` takes the number, which counts from 1, and how many there are.
template <typename Item>
const Item& numbered_item(const std::vector<Item>& items, std::uint64_t number, Phrase complaint) {
    if (number == 0 || number > items.size()) {
        throw UsageError(complaint, number, items.size());
    }
    return items[number - 1];
}

const std::string& text_to_overrule(const Project& project, const Entry& entry, const VerdictFlags& flags) {
    if (flags.text) {
        return numbered_item(entry.texts, *flags.text, phrase("The entry has no text %1; it has %2.")).content;
    }
    const System& system = system_named(project, *flags.system, flags.language);
    const auto output = system.outputs.find(entry.id);
    if (output == system.outputs.end()) {
        throw Error(phrase("%1 has no output for this entry."), system.name);
    }
    return output->second.text;
}

void run_verdict(const ProjectCommand& command, const VerdictFlags& flags) {
    if (flags.system.has_value() == flags.text.has_value()) {
        throw UsageError(phrase("Say which text it is about, with either --system or --text."));
    }
    if (flags.verdict.has_value() == flags.removes) {
        throw UsageError(phrase("Give either a verdict or --remove."));
    }
    Project project = command.open();
    const std::optional<std::size_t> position = project.position_of(entry_named(project, *flags.entry));
    if (!position) {
        throw Error(phrase("The entry %1 has been deleted."), *flags.entry);
    }
    const Entry& entry = project.corpus()[*position];
    const Triple& triple =
        numbered_item(entry.triples, *flags.triple, phrase("The entry has no triple %1; it has %2."));
    command.apply(project,
                  override_verdict(project, entry.id, triple, text_to_overrule(project, entry, flags), flags.verdict));
}

void run_verdicts(const ProjectCommand& command) {
    const Project project = command.open();
    const VerdictOverrides overrides = read_overrides(project.writings(ItemKind::facts));
    JsonResult listed = JsonResult::array();
    Rows rows{{"Entry", "Verdict", "Triple", "Text"}};
    for (std::size_t position = 0; position < project.corpus().size(); ++position) {
        const Entry& entry = project.corpus()[position];
        const auto own = overrides.find(entry.id);
        for (const VerdictOverride& given : own != overrides.end() ? own->second : std::vector<VerdictOverride>()) {
            const bool applies = is_in_force(given, entry, project.systems());
            listed.push_back({{"entry", position + 1},
                              {"triple", to_text(given.triple)},
                              {"text", given.text},
                              {"verdict", name_of(given.verdict)},
                              {"in_force", applies}});
            rows.push_back({std::to_string(position + 1),
                            fmt::format("{}{}", name_of(given.verdict), applies ? "" : " (lapsed)"),
                            to_text(given.triple), given.text});
        }
    }
    command.print({{"verdicts", listed}}, listed.empty() ? Rows{{"No verdict is overridden."}} : rows);
}

} // namespace

void add_project_verdict_commands(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<VerdictFlags>();
    CLI::App& giving = ProjectCommand::add(parent, console, "verdict", "Override the fact check's verdict on a triple",
                                           [flags](const ProjectCommand& command) { run_verdict(command, *flags); });
    add_text(giving, "ENTRY", flags->entry, "Its number or id")->required();
    add_number(giving, "TRIPLE", flags->triple, "Its number in the entry, from 1")->required();
    add_choice<Verdict>(giving, "VERDICT", flags->verdict, "Yours");
    add_text(giving, "--system", flags->system, "In this system's output")->type_name("NAME");
    add_language_flag(giving, flags->language);
    add_number(giving, "--text", flags->text, "Or in the entry's text with this number");
    giving.add_flag("--remove", flags->removes, "Let the check's own verdict hold again");

    ProjectCommand::add(parent, console, "verdicts", "List the overridden verdicts", run_verdicts);
}

} // namespace verbena
