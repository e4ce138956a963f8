#include "actions/teams/team_survey.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/team/team_commands.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

struct DecisionFlags {
    std::vector<std::string> ids;
    /// Of a side, or of the edits.
    std::optional<std::string> author;
    std::optional<std::size_t> side;
    std::optional<std::string> text;
};

OpenQuestions questions_of(const Project& project) {
    return open_questions(project, Ledger(project).worked_on());
}

bool is_by(const std::string& author, const DecisionFlags& flags) {
    return !flags.author || to_lower(to_nfc(*flags.author)) == to_lower(author);
}

/// Refuses an id that none of them has.
template <typename Question>
std::vector<Question> questions_named(std::vector<Question> questions, const DecisionFlags& flags, Phrase missing) {
    if (std::ranges::count(flags.ids, "all") > 0) {
        return questions;
    }
    std::set<std::string> wanted(flags.ids.begin(), flags.ids.end());
    std::erase_if(questions, [&wanted](const Question& question) { return wanted.erase(short_id(question.key)) == 0; });
    if (!wanted.empty()) {
        throw Error(missing, *wanted.begin());
    }
    return questions;
}

/// Both of these also add their lines to `rows`.
JsonResult shown_question(const Project& project, const SharedKey& key, Rows& rows) {
    if (!rows.empty()) {
        rows.push_back({""});
    }
    rows.push_back({short_id(key), describe_shared(project, key).text()});
    const std::string english = context_of(project, key).english;
    if (!english.empty()) {
        rows.push_back({"  English", english});
    }
    return {{"id", short_id(key)},
            {"kind", name_of(key.kind)},
            {"entry", key.entry ? JsonResult(project.position_of(*key.entry).value() + 1) : JsonResult()},
            {"language", key.language},
            {"english", english}};
}

JsonResult shown_version(const Project& project, const SharedKey& key, const Version& version, const std::string& title,
                         Rows& rows) {
    const std::string words = shared_words(project, key, version);
    const Message verdict = describe_verdict(version);
    std::string label = verdict.empty() ? "  " + title : fmt::format("  {} ({})", title, verdict.text());
    for (std::string& line : words.empty() ? std::vector<std::string>(1) : split_lines(words)) {
        rows.push_back({std::exchange(label, {}), std::move(line)});
    }
    return {{"words", words}, {"verdict", name_of(version.verdict)}};
}

void run_team_conflicts(const ProjectCommand& command, const DecisionFlags& /*flags*/) {
    const Project project = command.open();
    JsonResult conflicts = JsonResult::array();
    Rows rows;
    for (const Conflict& conflict : questions_of(project).conflicts) {
        JsonResult& json = conflicts.emplace_back(shown_question(project, conflict.key, rows));
        json["before"] = shown_version(project, conflict.key, conflict.base, "Before", rows);
        for (std::size_t number = 0; const Commit& side : conflict.sides) {
            const std::string title = fmt::format("{}. {}", ++number, side.hand.author);
            JsonResult shown = shown_version(project, conflict.key, side.version, title, rows);
            shown["author"] = side.hand.author;
            json["sides"].push_back(std::move(shown));
        }
    }
    command.print({{"conflicts", conflicts}}, rows.empty() ? Rows{{"There are no conflicts."}} : std::move(rows));
}

void run_team_edits(const ProjectCommand& command, const DecisionFlags& flags) {
    const Project project = command.open();
    JsonResult edits = JsonResult::array();
    Rows rows;
    for (const IncomingEdit& edit : questions_of(project).edits) {
        if (is_by(edit.author, flags)) {
            JsonResult& json = edits.emplace_back(shown_question(project, edit.key, rows));
            json["author"] = edit.author;
            json["before"] = shown_version(project, edit.key, edit.before, "Before", rows);
            json["after"] = shown_version(project, edit.key, edit.after, edit.author, rows);
        }
    }
    command.print({{"edits", edits}}, rows.empty() ? Rows{{"There are no edits to review."}} : std::move(rows));
}

void store_decisions(const ProjectCommand& command, Project& project, DecisionKind kind,
                     std::span<const Decision> decisions) {
    ChangeSet change_set = decide(project, kind, decisions);
    const std::string title = change_set.title.text();
    project.apply(std::move(change_set));
    command.print({{"decided", decisions.size()}},
                  {{decisions.empty() ? "Nothing changed." : fmt::format("{}: {}", title, decisions.size())}});
    finish_backup(project, command.console());
}

/// Nothing if the person who was named has no side in it.
std::optional<Decision> decision_asked_for(const Project& project, const Conflict& conflict,
                                           const DecisionFlags& flags) {
    if (flags.text) {
        return choose_words(project, conflict.key, *flags.text);
    }
    if (flags.side) {
        if (*flags.side == 0 || *flags.side > conflict.sides.size()) {
            throw Error(phrase("The conflict %1 has the sides 1 to %2."), short_id(conflict.key),
                        conflict.sides.size());
        }
        return choose_side(conflict, *flags.side - 1);
    }
    const auto side =
        std::ranges::find_if(conflict.sides, [&](const Commit& one) { return is_by(one.hand.author, flags); });
    return side != conflict.sides.end()
               ? std::optional(choose_side(conflict, static_cast<std::size_t>(side - conflict.sides.begin())))
               : std::nullopt;
}

void run_team_resolve(const ProjectCommand& command, const DecisionFlags& flags) {
    if (std::ranges::count(std::array{flags.author.has_value(), flags.side.has_value(), flags.text.has_value()},
                           true) != 1) {
        throw UsageError(phrase("Give one of --take, --side and --text."));
    }
    Project project = command.open();
    const std::vector<Conflict> conflicts =
        questions_named(questions_of(project).conflicts, flags, phrase("There is no conflict %1; see team conflicts."));
    if (flags.text && conflicts.size() > 1) {
        throw UsageError(phrase("--text settles one conflict; name one."));
    }
    std::vector<Decision> decisions;
    for (const Conflict& conflict : conflicts) {
        if (std::optional<Decision> decision = decision_asked_for(project, conflict, flags)) {
            decisions.push_back(std::move(*decision));
        }
    }
    if (decisions.empty() && !conflicts.empty()) {
        throw Error(phrase("None of these conflicts has a side by %1; see team conflicts."), *flags.author);
    }
    store_decisions(command, project, DecisionKind::settle, decisions);
}

void review_edits(const ProjectCommand& command, const DecisionFlags& flags, DecisionKind kind) {
    Project project = command.open();
    std::vector<Decision> decisions;
    for (const IncomingEdit& edit : questions_named(questions_of(project).edits, flags,
                                                    phrase("There is no edit %1 to review; see team edits."))) {
        if (is_by(edit.author, flags)) {
            decisions.push_back(kind == DecisionKind::accept ? accept_edit(edit) : reject_edit(edit));
        }
    }
    store_decisions(command, project, kind, decisions);
}

} // namespace

void add_team_decision_commands(CLI::App& parent, Console& console) {
    const auto flags = std::make_shared<DecisionFlags>();
    const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
        return ProjectCommand::add(parent, console, name, help,
                                   [flags, run](const ProjectCommand& command) { run(command, *flags); });
    };
    const auto on_ids = [&flags](CLI::App& command) -> CLI::App& {
        add_texts(command, "ID", flags->ids, "As listed, or all")->expected(1, -1)->allow_extra_args()->required();
        return command;
    };
    const auto by_author = [&flags](CLI::App& command) {
        add_text(command, "--by", flags->author, "Only this person's edits")->type_name("NAME");
    };
    const auto reviewing = [](DecisionKind kind) {
        return
            [kind](const ProjectCommand& command, const DecisionFlags& given) { review_edits(command, given, kind); };
    };

    add("conflicts", "List the conflicts, each with all its sides", run_team_conflicts);
    CLI::App& resolving = on_ids(add("resolve", "Settle conflicts", run_team_resolve));
    add_text(resolving, "--take", flags->author, "Take this person's side")->type_name("NAME");
    add_number(resolving, "--side", flags->side, "Take the side with this number");
    add_text(resolving, "--text", flags->text, "Write these words instead");

    by_author(add("edits", "List colleagues' edits that nobody has accepted yet", run_team_edits));
    by_author(on_ids(add("accept", "Accept edits", reviewing(DecisionKind::accept))));
    by_author(on_ids(add("reject", "Take edits back", reviewing(DecisionKind::reject))));
}

} // namespace verbena
