// The subcommands of `correct` that change nothing: the queue, the progress, one text, and suggestions for it.

#include "actions/correcting/ask_model.h"
#include "actions/correcting/glossary_edits.h"
#include "cli/browsing.h"
#include "cli/correcting/correct_command.h"
#include "cli/flags.h"
#include "correcting/inspector.h"
#include "correcting/worklist.h"
#include "text/word_diff.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct DeskReadingFlags {
    ScopeFlags scope;
    QueueView view = QueueView::to_do;
    std::optional<std::uint64_t> limit;
    std::optional<std::string> text;
    std::optional<std::string> model;
    ModelInput input = ModelInput::automatic;
};

Worklist ranked_texts(const ProjectCommand& command, const Project& project, const ScopeFlags& flags) {
    const Monitor monitor = command.console().monitor();
    const DeskScope scope = flags.scope_in(project);
    return {snapshot_of(project), scope, Reviews(project.writings(ItemKind::review)), monitor};
}

void run_correct_queue(const ProjectCommand& command, const DeskReadingFlags& flags) {
    const Project project = command.open();
    const Worklist worklist = ranked_texts(command, project, flags.scope);
    JsonResult texts = JsonResult::array();
    Rows rows{{"Text", "State", "Damage", "Reason"}};
    for (std::size_t place = 0; place < worklist.size() && texts.size() < flags.limit.value_or(worklist.size());
         ++place) {
        if (!is_in_view(worklist.state(place), flags.view)) {
            continue;
        }
        const RankedText& rank = worklist.rank(place);
        const std::string name = text_name(project, worklist.key(place));
        const std::string state(name_of(worklist.state(place)));
        texts.push_back({{"text", name},
                         {"entry", rank.address.position + 1},
                         {"state", state},
                         {"damage", rank.damage},
                         {"sample", rank.is_sample},
                         {"reason", rank.reason.text()}});
        rows.push_back({name, state, fmt::format("{:.2f}", rank.damage),
                        rank.is_sample ? "Drawn at random." : rank.reason.text()});
    }
    command.print({{"texts", std::move(texts)}}, std::move(rows));
}

void run_correct_progress(const ProjectCommand& command, const DeskReadingFlags& flags) {
    const DeskProgress progress = ranked_texts(command, command.open(), flags.scope).progress();
    JsonResult json{{"texts", progress.total()}};
    Rows rows{{"Texts", std::to_string(progress.total())}};
    for (std::size_t state = 0; state < progress.texts.size(); ++state) {
        const std::string name = enum_names<ReviewState>.at(state);
        json["states"][name] = progress.texts.at(state);
        rows.push_back({"  " + name, std::to_string(progress.texts.at(state))});
    }
    const auto add_figure = [&](const char* key, const char* title, std::optional<double> figure) {
        json[key] = figure ? JsonResult(*figure) : JsonResult();
        rows.push_back({title, figure ? fmt::format("{:.1f}", *figure) : "not known yet"});
    };
    add_figure("hter", "HTER", progress.effort.hter());
    add_figure("texts_an_hour", "Texts an hour", progress.effort.texts_an_hour());
    json["bad_texts_left"] = nullptr;
    rows.push_back({"Bad texts left", "not known yet"});
    if (const std::optional<BadTextEstimate>& left = progress.estimate) {
        json["bad_texts_left"] = {
            {"likely", left->likely}, {"low", left->low}, {"high", left->high}, {"sampled", left->sampled}};
        rows.back().back() =
            fmt::format("about {} ({} to {}), by a sample of {}", left->likely, left->low, left->high, left->sampled);
    }
    command.print(json, std::move(rows));
}

void add_problem_rows(const DeskText& text, const Monitor& monitor, const Project& project, JsonResult& json,
                      Rows& rows) {
    const Inspection inspection = inspector_for(project, text.key.language, monitor).inspect(text, text.words());
    json["problems"] = JsonResult::array();
    for (const auto& [problem, id] : inspection.problems) {
        json["problems"].push_back({{"check", name_of(problem.check)},
                                    {"message", problem.message.text()},
                                    {"words", ranges_as_json(text.words(), problem.words)}});
        rows.push_back({fmt::format("Problem {}", json["problems"].size()), problem.message.text()});
    }
    json["dismissed"] = inspection.dismissed.size();
    if (!inspection.dismissed.empty()) {
        rows.push_back({"Dismissed", std::to_string(inspection.dismissed.size())});
    }
}

void run_correct_show(const ProjectCommand& command, const DeskReadingFlags& flags) {
    const Project project = command.open();
    const DeskText text = text_named(project, flags.scope.scope_in(project), *flags.text);
    const bool is_guess = text.source && text.source->is_guess;
    JsonResult json{{"text", text_name(project, text.key)},
                    {"state", name_of(text.state())},
                    {"triples", JsonResult::array()},
                    {"source", text.english()},
                    {"source_is_guess", is_guess},
                    {"machine", text.machine_words()},
                    {"words", text.words()},
                    {"comments", text.review.comments}};
    Rows rows{{"Text", text_name(project, text.key)}, {"State", std::string(name_of(text.state()))}};
    for (const Triple& triple : text.entry.triples) {
        json["triples"].push_back(to_text(triple));
        rows.push_back({"Triple", to_text(triple)});
    }
    const WordDiff diff = diff_words(text.machine_words(), text.words());
    rows.push_back({is_guess ? "Source (a guess)" : "Source", std::string(text.english())});
    rows.push_back({"Machine", with_brackets(text.machine_words(), diff.removed)});
    if (text.words() != text.machine_words()) {
        rows.push_back({"Corrected", with_brackets(text.words(), diff.added)});
    }
    for (const auto& [author, comment] : text.review.comments) {
        rows.push_back({"Comment", fmt::format("{}: {}", author, comment)});
    }
    add_problem_rows(text, command.console().monitor(), project, json, rows);
    command.print(json, std::move(rows));
}

void run_correct_suggest(const ProjectCommand& command, const DeskReadingFlags& flags) {
    if (flags.model) {
        command.console().stop_on_signals();
    }
    const Project project = command.open();
    const DeskScope scope = flags.scope.scope_in(project);
    const DeskText text = text_named(project, scope, *flags.text);
    const TranslationMemory memory(project.corpus(), scope.language, Reviews(project.writings(ItemKind::review)));
    std::vector<Suggestion> suggestions = suggestions_for(text, project, memory, glossary_of(project, scope.language));
    if (flags.model) {
        const ModelQuestion question{.model = *flags.model,
                                     .input = flags.input,
                                     .dictionaries = project.writings(ItemKind::dictionary),
                                     .texts = {text}};
        suggestions.push_back(ask_model(question, command.console().monitor()).front());
    }
    JsonResult list = JsonResult::array();
    Rows rows;
    for (const Suggestion& suggestion : suggestions) {
        list.push_back({{"kind", name_of(suggestion.kind)},
                        {"words", suggestion.words},
                        {"origin", suggestion.origin.text()},
                        {"sentence", suggestion.sentence ? JsonResult(*suggestion.sentence + 1) : JsonResult()}});
        rows.push_back({fmt::format("{}.", list.size()), suggestion.words});
        rows.push_back({"", suggestion.origin.text()});
    }
    command.print({{"suggestions", std::move(list)}}, rows.empty() ? Rows{{"No suggestions."}} : rows);
}

} // namespace

void add_correct_reading_commands(CLI::App& parent, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<DeskReadingFlags>();
    const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
        return add_scope_flags(
            ProjectCommand::add(parent, console, name, help,
                                [flags, run](const ProjectCommand& command) { run(command, *flags); }),
            flags->scope);
    };
    const auto of_a_text = [&flags](CLI::App& command) -> CLI::App& {
        add_text(command, "TEXT", flags->text, "As the queue names it, such as 12/Id4")->required();
        return command;
    };
    CLI::App& queue = add("queue", "List the texts, the worst first", run_correct_queue);
    add_choice<QueueView>(queue, "--show", flags->view, "Which texts; by default those to do");
    add_number(queue, "--limit", flags->limit, "The most texts to list");
    add("progress", "Count what is done, with pace, HTER and the bad texts left", run_correct_progress);
    of_a_text(add("show", "Show a text with its triples, source, changes and problems", run_correct_show));
    CLI::App& suggest = of_a_text(add("suggest", "List suggestions for a text", run_correct_suggest));
    add_text(suggest, "--model", flags->model, "Ask this model too")->type_name("MODEL");
    add_choice<ModelInput>(suggest, "--from", flags->input, "What the model reads");
}

} // namespace verbena
