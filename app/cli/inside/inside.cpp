#include "actions/inside/insight_tables.h"
#include "actions/inside/model_session.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/inside/asking_flags.h"
#include "cli/inside/reply_json.h"
#include "cli/training/experiment_parts.h"

namespace verbena {
namespace {

struct InsideFlags {
    AskingFlags asking;
    std::optional<std::string> model;
    std::optional<std::string> source;
    std::optional<std::string> opening_words;
    Tokens opening_tokens;
    std::vector<std::string> views{"tokens", "attention"};
    std::optional<std::uint64_t> layer;

    bool shows(std::string_view view) const { return std::ranges::count(views, view) > 0; }
};

Question question_asked_by(const InsideFlags& flags, const Monitor& monitor) {
    GenerateRequest request = request_asked_for(flags.asking);
    Question question{.language = request.language,
                      .prompt = std::move(request.prompt),
                      .dictionaries = std::move(request.dictionaries),
                      .beams = request.beams,
                      .repetition_penalty = request.repetition_penalty,
                      .max_new_tokens = request.max_new_tokens,
                      .opening = flags.opening_tokens,
                      .looks_inside = flags.shows("tokens") || flags.shows("search") || flags.shows("attention")};
    if (flags.opening_words) {
        question.opening = *flags.opening_words;
    }
    if (flags.source) {
        question.input = *flags.source;
        return question;
    }
    const Corpus entries = entries_asked_for(flags.asking, monitor);
    if (entries.size() != 1) {
        throw UsageError(phrase("The corpus has %1 entries; choose one with --entry."), entries.size());
    }
    question.input = entries.front();
    return question;
}

std::optional<std::size_t> layer_asked_by(const InsideFlags& flags, const Reply& reply) {
    if (!flags.layer || !reply.insight) {
        return std::nullopt;
    }
    if (*flags.layer < 1 || *flags.layer > reply.insight->layers()) {
        throw UsageError(phrase("There is no layer %1; the decoder has layers 1 to %2."), *flags.layer,
                         reply.insight->layers());
    }
    return *flags.layer - 1;
}

void print_insight(const Insight& insight, const InsideFlags& flags, std::optional<std::size_t> layer,
                   Console& console) {
    const auto print = [&console](const ReportTable& table) {
        console.print_line("");
        print_report_table(table, console);
    };
    if (flags.shows("tokens")) {
        print(token_table(insight));
    }
    if (flags.shows("search")) {
        print(search_table(insight));
    }
    if (flags.shows("attention")) {
        print(attention_table(insight, layer));
    }
}

void run_inside(const InsideFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    ModelSession session(*flags.model, flags.asking.hardware);
    const Reply reply = session.ask(question_asked_by(flags, monitor), monitor);
    const std::optional<std::size_t> layer = layer_asked_by(flags, reply);
    if (reply.reached_limit) {
        console.warn(Message(phrase("The text reached the length limit and was cut off.")));
    }
    if (flags.asking.as_json) {
        console.print_json(json_of_reply(reply, layer));
        return;
    }
    console.print_line(reply.text);
    if (reply.insight) {
        print_insight(*reply.insight, flags, layer, console);
    }
}

} // namespace

void add_inside_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<InsideFlags>();
    CLI::App& command = *program.add_subcommand("inside", "Write one text, and show its search, tokens and attention");
    add_text(command, "--model", flags->model, "A run or model folder, or a hub name")->type_name("MODEL")->required();
    add_asking_flags(command, flags->asking);
    add_text(command, "--source", flags->source, "In place of triples, a ready-made prompt")
        ->excludes("CORPUS", "--triple", "--prompt");
    add_text(command, "--begin-with", flags->opening_words, "Force the text to begin with these words");
    command.add_option("--begin-with-ids", flags->opening_tokens, "The same, by the tokens' ids")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("ID,...")
        ->excludes("--begin-with");
    command.add_option("--show", flags->views, "Any of tokens, search and attention, or only the text")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"text", "tokens", "search", "attention"}))
        ->option_text("VIEW,...");
    add_number(command, "--layer", flags->layer, "The attention of one layer of the decoder, not the mean");
    command.callback([flags, &console] { run_inside(*flags, console); });
}

} // namespace verbena
