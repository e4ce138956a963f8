// The subcommands of `correct` that change texts and their reviews.

#include "base/usage_error.h"
#include "cli/correcting/correct_command.h"
#include "cli/flags.h"
#include "correcting/inspector.h"
#include "review/review_edits.h"

namespace verbena {
namespace {

struct DeskEditingFlags {
    ScopeFlags scope;
    std::vector<std::string> texts;
    std::optional<std::string> words;
    std::optional<std::string> comment;
    std::optional<std::uint64_t> problem;
    bool copies_source = false;
    bool copies_machine = false;
    bool restores = false;
};

using DeskEditor = std::function<TextEdit(const DeskText&, const Project&, const DeskEditingFlags&)>;

TextEdit words_edit(const DeskText& text, const Project& /*project*/, const DeskEditingFlags& flags) {
    if (std::ranges::count(std::array{flags.words.has_value(), flags.copies_source, flags.copies_machine}, true) != 1) {
        throw UsageError(phrase("Give the words, or one of --source and --machine."));
    }
    return {.words = flags.words.value_or(flags.copies_source ? std::string(text.english()) : text.machine_words())};
}

TextEdit source_edit(const DeskText& text, const Project& /*project*/, const DeskEditingFlags& /*flags*/) {
    if (!text.next_source()) {
        throw Error(phrase("Entry %1 has no other English text."), text.position + 1);
    }
    return {.source = text.next_source()};
}

TextEdit dismissing_edit(const DeskText& text, const Project& project, const DeskEditingFlags& flags) {
    if (flags.restores) {
        return {.restored = {text.review.dismissed.begin(), text.review.dismissed.end()}};
    }
    const std::vector<DeskProblem> problems =
        inspector_for(project, text.key.language, {}).inspect(text, text.words()).problems;
    const std::uint64_t number = flags.problem.value_or(1);
    if (number == 0 || number > problems.size()) {
        throw Error(phrase("The text has no problem %1; it has %2."), number, problems.size());
    }
    return {.dismissed = {problems[number - 1].id}};
}

void run_desk_edit(const ProjectCommand& command, const DeskEditingFlags& flags, const DeskEditor& editor) {
    Project project = command.open();
    const DeskScope scope = flags.scope.scope_in(project);
    std::vector<TextEdit> edits;
    for (const std::string& name : flags.texts) {
        const DeskText text = text_named(project, scope, name);
        edits.push_back(editor(text, project, flags));
        edits.back().text = text.key;
        edits.back().comment = flags.comment;
    }
    command.apply(project, review_texts(project, edits));
}

} // namespace

void add_correct_editing_commands(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<DeskEditingFlags>();
    const auto add = [&](const char* name, const char* help, const DeskEditor& editor) -> CLI::App& {
        CLI::App& command =
            ProjectCommand::add(parent, console, name, help,
                                [flags, editor](const ProjectCommand& run) { run_desk_edit(run, *flags, editor); });
        add_texts(command, "TEXT", flags->texts, "As the queue names it, such as 12/Id4")->required();
        return add_scope_flags(command, flags->scope);
    };
    const auto add_verdict = [&](const char* name, const char* help, ReviewVerdict verdict) {
        CLI::App& command =
            add(name, help, [verdict](const auto&... /*anything*/) { return TextEdit{.verdict = verdict}; });
        command.get_option("TEXT")->expected(1, -1)->allow_extra_args();
        add_text(command, "--comment", flags->comment, "Also write this comment");
    };
    const auto add_switch = [](CLI::App& command, const char* flag, bool& target, const char* help) {
        command.add_flag_callback(flag, [&target] { target = true; }, help);
    };

    CLI::App& editing = add("edit", "Correct a text; the machine's words are kept", words_edit);
    add_text(editing, "WORDS", flags->words, "The whole corrected text");
    add_switch(editing, "--source", flags->copies_source, "Copy the English source");
    add_switch(editing, "--machine", flags->copies_machine, "Go back to the machine's words");
    add_verdict("approve", "Approve texts", ReviewVerdict::approved);
    add_verdict("needs-work", "Mark texts as needing work", ReviewVerdict::needs_work);
    add_verdict("reject", "Reject texts, so that nothing uses them", ReviewVerdict::rejected);
    add_verdict("reopen", "Take back the verdict on texts", ReviewVerdict::none);
    CLI::App& commenting = add("comment", "Comment on a text", [](const auto&... /*anything*/) { return TextEdit(); });
    add_clearable_text(commenting, "COMMENT", flags->comment, "Replaces your own; '' removes it")->required();
    add("switch-source", "Take the entry's next English text as a text's source", source_edit);
    CLI::App& dismissing = add("dismiss", "Dismiss a problem until the text changes", dismissing_edit);
    add_number(dismissing, "--problem", flags->problem, "Its number in correct show; by default the first");
    add_switch(dismissing, "--restore", flags->restores, "Bring back all that are dismissed");
}

} // namespace verbena
