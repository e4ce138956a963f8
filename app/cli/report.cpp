#include "cli/commands.h"
#include "cli/comparison_flags.h"
#include "cli/flags.h"

namespace verbena {
namespace {

struct ReportFlags {
    ComparisonFlags comparison;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
};

void run_report(const ReportFlags& flags, Console& console) {
    check_report_file(*flags.out, flags.overwrite);
    const auto [ranking, report] = run_comparison(flags.comparison, console);
    write_report(ranking, report, *flags.out, flags.overwrite, console.monitor());
    if (flags.comparison.as_json) {
        console.print_json(
            {{"file", *flags.out}, {"systems", ranking.systems()}, {"entries", ranking.segments().size()}});
    } else {
        console.print_table({.align = Table::Align::left,
                             .rows = {{"Systems", std::to_string(ranking.systems())},
                                      {"Entries", std::to_string(ranking.segments().size())},
                                      {"Report", *flags.out}}});
    }
}

} // namespace

void add_report_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ReportFlags>();
    CLI::App& command = *program.add_subcommand("report", "Write a comparison as a web page, tables or a chart");
    add_text(command, "--out", flags->out, "Ends in .html, .tex, .md, .csv, .xlsx, .json, .txt or .svg")
        ->type_name("FILE")
        ->required();
    add_choices(command, "--parts", flags->comparison.report.parts, "By default the scores, and in HTML nearly all");
    add_text(command, "--title", flags->comparison.report.title, "Of the page, or of the first table");
    add_force_flag(command, flags->overwrite);
    add_comparison_flags(command, flags->comparison, console);
    command.callback([flags, &console] { run_report(*flags, console); });
}

} // namespace verbena
