#include "browse/concordance.h"

#include "cli/browsing.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/terminal_text.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

struct ConcordanceFlags {
    std::string predicate;
    BrowseSource source;
    Filters filters;
    std::optional<std::uint64_t> limit;
    bool as_json = false;
};

JsonResult concordance_line_as_json(const ConcordanceLine& line) {
    const auto range = [&line](std::optional<TextRange> found) {
        return found ? ranges_as_json(line.text, {&*found, 1}).front() : JsonResult();
    };
    return {
        {"entry", line.position + 1},     {"size", line.size},
        {"triple", to_text(line.triple)}, {"text", line.text},
        {"subject", range(line.subject)}, {"object", range(line.object)},
        {"keyword", range(line.keyword)}, {"wording", line.wording.empty() ? JsonResult() : JsonResult(line.wording)}};
}

JsonResult voice_as_json(const Voice& voice, std::optional<std::uint64_t> limit) {
    JsonResult json{{"language", voice.language},
                    {"system", voice.system ? JsonResult(*voice.system) : JsonResult()},
                    {"count", voice.lines.size()},
                    {"wordings", JsonResult::array()},
                    {"lines", JsonResult::array()}};
    for (const Wording& wording : first_few(voice.wordings, limit)) {
        json["wordings"].push_back({{"wording", wording.text}, {"count", wording.lines.size()}});
    }
    for (const ConcordanceLine& line : first_few(voice.lines, limit)) {
        json["lines"].push_back(concordance_line_as_json(line));
    }
    return json;
}

/// The line's text with its names in brackets, cut to a window in which all keywords start in one column.
std::string keyword_in_context(const ConcordanceLine& line) {
    constexpr std::size_t columns_before = 40;
    constexpr std::size_t columns_from_keyword = 68;
    std::vector<TextRange> names;
    for (const std::optional<TextRange>& name : {line.subject, line.object}) {
        if (name) {
            names.push_back(*name);
        }
    }
    std::ranges::sort(names);
    const std::string marked = with_brackets(line.text, names);
    const auto names_before =
        std::ranges::count_if(names, [&line](TextRange name) { return name.end <= line.keyword.begin; });
    const std::size_t cut = line.keyword.begin + 2 * static_cast<std::size_t>(names_before);

    std::u32string before = to_code_points(printable(marked.substr(0, cut)));
    before.erase(0, before.size() - std::min(before.size(), columns_before));
    const std::string left = to_utf8(before);
    const std::string padding(columns_before - std::min(display_width(left), columns_before), ' ');
    return padding + left + cut_to_width(printable(marked.substr(cut)), columns_from_keyword);
}

void print_voice(const Voice& voice, std::uint64_t limit, Console& console) {
    console.print_line(fmt::format("{}, {}: {} {}", language_name(voice.language), voice.system.value_or("references"),
                                   voice.lines.size(), voice.lines.size() == 1 ? "line" : "lines"));
    Table table{.align = Table::Align::left};
    for (const Wording& wording : first_few(voice.wordings, limit)) {
        table.rows.push_back({fmt::format("  {} ×", wording.lines.size()), wording.text});
    }
    for (const ConcordanceLine& line : first_few(voice.lines, limit)) {
        table.rows.push_back({fmt::format("  entry {}", line.position + 1), keyword_in_context(line)});
    }
    console.print_table(table);
}

void run_concordance(const ConcordanceFlags& flags, Console& console) {
    constexpr std::uint64_t rows_in_a_table = 10;
    const Snapshot snapshot = load_snapshot(flags.source, console.monitor());
    ConcordanceRequest request{
        .predicate = flags.predicate, .language = flags.source.language, .filters = flags.filters};
    request.filters.subset = flags.source.corpus.subset;
    request.filters.predicate = flags.predicate;
    check_filters(*snapshot.corpus, request.filters);
    if (request.language) {
        check_has_language(snapshot, *request.language);
    }
    const std::vector<Voice> voices = build_concordance(snapshot, request, console.monitor());

    if (flags.as_json) {
        JsonResult json{{"predicate", flags.predicate}, {"voices", JsonResult::array()}};
        for (const Voice& voice : voices) {
            json["voices"].push_back(voice_as_json(voice, flags.limit));
        }
        console.print_json(json);
        return;
    }
    for (const Voice& voice : voices) {
        print_voice(voice, flags.limit.value_or(rows_in_a_table), console);
        console.print_line("");
    }
    console.print_line(voices.empty() ? "These entries have no texts or outputs."
                                      : "X is the subject, and Y the object.");
}

} // namespace

void add_concordance_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ConcordanceFlags>();
    CLI::App& command = *program.add_subcommand("concordance", "Show how references and systems say a predicate");
    command.add_option("PREDICATE", flags->predicate, "Such as birthPlace")->required();
    add_browse_source_flags(command, flags->source);
    add_filter_flags(command, flags->filters);
    add_number(command, "--limit", flags->limit, "The most wordings and lines for each language and system");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_concordance(*flags, console); });
}

} // namespace verbena
