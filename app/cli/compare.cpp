#include "actions/comparing/report_parts.h"
#include "cli/commands.h"
#include "cli/compare_json.h"
#include "cli/comparison_flags.h"
#include "reports/table_formats.h"
#include "text/lines.h"

namespace verbena {
namespace {

void print_paragraph(std::span<const std::string> lines, Console& console) {
    if (!lines.empty()) {
        console.print_line("");
    }
    for (const std::string& line : lines) {
        console.print_line(line);
    }
}

void run_compare(const ComparisonFlags& flags, Console& console) {
    const auto [ranking, report] = run_comparison(flags, console);
    if (flags.as_json) {
        console.print_json(comparison_as_json(ranking, report, console.monitor()));
        return;
    }
    const std::vector<ReportTable> tables = report_tables(ranking, report, console.monitor());
    console.print_lines(render_table(tables.front(), TableFormat::text));
    print_paragraph(remarks_of(ranking), console);
    print_paragraph(leading_findings(ranking, report.baseline), console);
    print_paragraph(split_lines(render_tables(std::span(tables).subspan(1), TableFormat::text)), console);
}

} // namespace

void add_compare_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ComparisonFlags>();
    std::vector<ReportPart>& parts = flags->report.parts.emplace(1, ReportPart::scores);
    CLI::App& command = *program.add_subcommand("compare", "Rank systems, with intervals, tests and breakdowns");
    add_comparison_flags(command, *flags, console);
    const auto add_part = [&](const char* flag, ReportPart part, const char* help) {
        command.add_flag_callback(flag, [&parts, part] { parts.push_back(part); }, help);
    };
    add_part("--tests", ReportPart::contrasts, "Give each system's difference and p");
    add_part("--facts", ReportPart::facts, "Give the verdicts, and coverage by triple count, position and predicate");
    add_part("--figures", ReportPart::figures, "Give length, diversity and repetition");
    add_part("--ngrams", ReportPart::ngrams,
             "List the n-grams that set the leading two, or the best and the baseline, apart");
    add_part("--explain", ReportPart::explanation, "Score in other usual ways, and say where the ranking changes");
    add_part("--published", ReportPart::published, "Give the challenge's published results");
    command.callback([flags, &console] { run_compare(*flags, console); });
}

} // namespace verbena
