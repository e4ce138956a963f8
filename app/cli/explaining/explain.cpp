#include "actions/explaining/worked_scores.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/score_flags.h"
#include "editing/entry_names.h"
#include "editing/stale_texts.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct ExplainFlags {
    std::string output;
    std::vector<std::string> references;
    CorpusSource corpus;
    std::optional<std::uint64_t> entry;
    std::optional<std::string> language;
    ScoreRequest settings;
    bool as_json = false;
};

std::vector<std::string> references_to_explain(const ExplainFlags& flags, const Monitor& monitor) {
    if (flags.corpus.paths.empty() == flags.references.empty() ||
        flags.corpus.paths.empty() == flags.entry.has_value()) {
        throw UsageError(phrase("Name the references with either --ref, or --corpus and --entry."));
    }
    if (!flags.entry) {
        return flags.references;
    }
    const Corpus corpus = load_entries(flags.corpus, monitor);
    const std::span entry(&corpus[position_numbered(corpus, *flags.entry)], 1);
    check_has_texts(entry, *flags.language, Message(phrase("Entry %1"), *flags.entry));
    return fresh_references_of(entry.front(), *flags.language);
}

JsonResult marked_text_as_json(const ExhibitText& text) {
    JsonResult pieces = JsonResult::array();
    for (const MarkedPiece& piece : text.pieces) {
        JsonResult& json = pieces.emplace_back(JsonResult{{"text", piece.text}, {"mark", name_of(piece.mark)}});
        if (piece.mark == PieceMark::replaced) {
            json["replacement"] = piece.replacement;
        }
        if (piece.match) {
            json["match"] = *piece.match;
        }
    }
    return {{"title", text.title.text()}, {"pieces", pieces}};
}

JsonResult worked_score_as_json(const WorkedScore& explanation) {
    JsonResult json{{"metric", name_of(explanation.metric)},
                    {"score", explanation.score},
                    {"signature", explanation.signature},
                    {"remarks", JsonResult::array()}};
    for (const Message& remark : explanation.remarks) {
        json["remarks"].push_back(remark.text());
    }
    for (const ScoreStep& step : explanation.steps) {
        json["steps"].push_back({{"name", step.name.text()},
                                 {"meaning", step.meaning.text()},
                                 {"arithmetic", step.arithmetic},
                                 {"value", step.value},
                                 {"exhibit", step.exhibit}});
    }
    for (const Exhibit& exhibit : explanation.exhibits) {
        JsonResult& texts = json["exhibits"].emplace_back(JsonResult::array());
        std::ranges::transform(exhibit, std::back_inserter(texts), marked_text_as_json);
    }
    return json;
}

std::string spell_piece(const MarkedPiece& piece) {
    // By `PieceMark`.
    constexpr std::array forms{"{0}",
                               "[{0}{2}]",
                               "({0})",
                               "({0}: too often)",
                               "[{0}{2} stem]",
                               "[{0}{2} synonym]",
                               "[{0}{2} paraphrase]",
                               "<{0}>",
                               "[{0} → {1}]",
                               "[−{0}]",
                               "[+{0}]"};
    return fmt::format(fmt::runtime(forms.at(static_cast<std::size_t>(piece.mark))), piece.text, piece.replacement,
                       piece.match ? fmt::format(" #{}", *piece.match) : "");
}

void print_exhibit(const Exhibit& exhibit, Console& console) {
    Table table{.align = Table::Align::left};
    for (const ExhibitText& text : exhibit) {
        std::vector<std::string> pieces(text.pieces.size());
        std::ranges::transform(text.pieces, pieces.begin(), spell_piece);
        table.rows.push_back({"  " + text.title.text(), fmt::to_string(fmt::join(pieces, " "))});
    }
    console.print_table(table);
}

void print_worked_score(const WorkedScore& explanation, Console& console) {
    console.print_line(
        fmt::format("{} {:.2f}  {}", title_of(explanation.metric), explanation.score, explanation.signature));
    for (const Exhibit& exhibit : explanation.exhibits) {
        console.print_line("");
        print_exhibit(exhibit, console);
    }
    Table steps{.align = Table::Align::left};
    for (const ScoreStep& step : explanation.steps) {
        steps.rows.push_back(
            {"  " + step.name.text(), spell_figure(step.value), step.arithmetic.empty() ? "" : "= " + step.arithmetic});
    }
    console.print_line("");
    console.print_table(steps);
    console.print_line("");
    for (const Message& remark : explanation.remarks) {
        console.warn(remark);
    }
}

void run_explain(const ExplainFlags& flags, Console& console) {
    const Monitor monitor = console.monitor();
    ScoreRequest settings = flags.settings;
    settings.language = *flags.language;
    const WorkedScores scores = work_out_scores(flags.output, references_to_explain(flags, monitor), settings, monitor);
    tell_of_unavailable(scores.unavailable, settings, console);
    if (flags.as_json) {
        JsonResult json;
        std::ranges::transform(scores.explanations, std::back_inserter(json["metrics"]), worked_score_as_json);
        console.print_json(json);
        return;
    }
    for (const WorkedScore& explanation : scores.explanations) {
        print_worked_score(explanation, console);
    }
}

} // namespace

void add_explain_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ExplainFlags>();
    CLI::App& command =
        *program.add_subcommand("explain", "Show what one text's BLEU, chrF++, TER and METEOR are made of");
    command.add_option("TEXT", flags->output, "The output itself")->required()->type_name("");
    command.add_option("--ref", flags->references, "A reference itself; repeat the flag for more")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    add_corpus_flags(command, "--corpus", flags->corpus, "Or the corpus that holds the references");
    add_number(command, "--entry", flags->entry, "The number of their entry in that corpus");
    add_language_flag(command, flags->language)->required();
    add_word_metric_flags(command, flags->settings, console, "Some of bleu,chrf++,ter,meteor; by default all");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_explain(*flags, console); });
}

} // namespace verbena
