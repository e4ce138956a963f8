// The subcommands of `correct` that make a correction again in other texts.

#include "checking/checker.h"
#include "cli/browsing.h"
#include "cli/correcting/correct_command.h"
#include "cli/flags.h"
#include "correcting/fix_offers.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct FixOnceFlags {
    ScopeFlags scope;
    std::optional<std::string> text;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> topic;
    RowChoice choice;
    bool ticks_all = false;
    bool applies = false;
};

void run_correct_fixes(const ProjectCommand& command, const FixOnceFlags& flags) {
    const Project project = command.open();
    const Monitor monitor = command.console().monitor();
    const DeskText text = text_named(project, flags.scope.scope_in(project), *flags.text);
    const DeskScope scope{.language = text.key.language, .layer = text.entry.texts[text.index].layer};
    const Checker checker = checker_for(checker_source_of(project), scope.language, monitor);
    JsonResult fixes = JsonResult::array();
    Rows rows{{"Wrong", "Right", "About", "Texts"}};
    for (const FixOffer& offer :
         offer_fixes(project.corpus(), scope, text, text.machine_words(), checker.fact_checker(), monitor)) {
        const auto& [from, to, topic] = offer.fix;
        fixes.push_back({{"from", from}, {"to", to}, {"about", topic.term}, {"texts", offer.texts}});
        rows.push_back({from, to, topic.term, std::to_string(offer.texts)});
    }
    command.print({{"fixes", fixes}}, fixes.empty() ? Rows{{"No other text needs this text's corrections."}} : rows);
}

void run_correct_fix(const ProjectCommand& command, const FixOnceFlags& flags) {
    Project project = command.open();
    const Fix fix{.from = *flags.from, .to = *flags.to, .topic = topic_named(project, *flags.topic)};
    const std::vector<FixRow> preview =
        preview_fix(project.corpus(), flags.scope.scope_in(project), fix, command.console().monitor());
    flags.choice.check(preview.size());

    std::vector<FixRow> kept;
    JsonResult listed = JsonResult::array();
    Rows rows;
    for (const FixRow& row : preview) {
        const std::size_t number = listed.size() + 1;
        const Caution caution = caution_for(row, project);
        const bool is_wanted = caution == Caution::none || flags.ticks_all || !flags.choice.only.empty();
        const bool is_kept = is_wanted && flags.choice.keeps(number);
        if (is_kept) {
            kept.push_back(row);
        }
        if (row.is_other_form && (number == 1 || !preview[number - 2].is_other_form)) {
            rows.push_back({"", "", "Mutated and other forms:"});
        }
        const std::string name = text_name(project, row.text);
        const ReplacedText& after = row.change.after;
        listed.push_back({{"row", number},
                          {"text", name},
                          {"before", row.change.before},
                          {"after", after.text},
                          {"other_form", row.is_other_form},
                          {"caution", name_of(caution)},
                          {"kept", is_kept}});
        rows.push_back({fmt::format("[{}] {}.", is_kept ? 'x' : ' ', number), name,
                        "- " + with_brackets(row.change.before, after.removed)});
        rows.push_back({"", std::string(name_of(caution)), "+ " + with_brackets(after.text, after.inserted)});
    }
    if (flags.applies) {
        project.apply(fix_changes(project, kept));
    }
    const std::size_t texts = count_texts_in(kept);
    command.print({{"applied", flags.applies}, {"texts", texts}, {"rows", std::move(listed)}}, std::move(rows));
    command.console().note(flags.applies
                               ? fmt::format("Texts fixed, as one undo step: {}.", texts)
                               : fmt::format("This is a preview. Add --apply to fix the ticked texts: {}.", texts));
    finish_backup(project, command.console());
}

} // namespace

void add_correct_fix_commands(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<FixOnceFlags>();
    CLI::App& offers =
        ProjectCommand::add(parent, console, "fixes", "List a text's corrections that other texts need too",
                            [flags](const ProjectCommand& command) { run_correct_fixes(command, *flags); });
    add_text(add_scope_flags(offers, flags->scope), "TEXT", flags->text, "A corrected text, such as 12/Id4")
        ->required();

    CLI::App& fixing =
        ProjectCommand::add(parent, console, "fix", "Preview or make a fix wherever the triples hold its topic",
                            [flags](const ProjectCommand& command) { run_correct_fix(command, *flags); });
    add_text(fixing, "WRONG", flags->from, "The wrong words")->required();
    add_text(fixing, "RIGHT", flags->to, "The right words")->required();
    add_text(fixing, "--about", flags->topic, "The entity or predicate that the triples must hold")->required();
    add_scope_flags(fixing, flags->scope);
    add_row_choice_flags(fixing, flags->choice);
    fixing.add_flag_callback(
        "--all", [flags] { flags->ticks_all = true; }, "Also tick dev, test and approved texts, and other forms");
    fixing.add_flag_callback("--apply", [flags] { flags->applies = true; }, "Change the project");
}

} // namespace verbena
