#include "cli/training/experiment_parts.h"

#include "cli/flags.h"
#include "cli/recipe_flags.h"
#include "reports/table_formats.h"
#include "text/language.h"

#include <fmt/format.h>

namespace verbena {
namespace {

void note_cell(std::span<const ExperimentCell> cells, std::size_t index, Console& console) {
    const ExperimentCell& cell = cells[index];
    if (cell.state == CellState::failed) {
        console.note("  Failed: " + cell.failure.text());
    } else if (cell.state == CellState::running) {
        console.note(cell.steps.empty() ? fmt::format("[{}/{}] {}, {}, seed {}", index + 1, cells.size(), cell.variant,
                                                      language_name(cell.language), cell.recipe.training.seed)
                                        : "  " + describe_step(cell.steps.back()));
    }
}

} // namespace

void add_experiment_sources(CLI::App& command, TrainingSources& sources) {
    CorpusSource& train = sources.train;
    add_paths(command, "--test", sources.test, "The entries to score on; by default the corpus's test entries");
    add_paths(command, "--refs", train.references, "Files with one reference a line, for the test entries");
    add_language(command, "--refs-lang", train.references_language, "Their language, if their names do not say");
    add_corpus_flags(command, "--train", train, "A corpus or a project")->required();
    add_paths(command, "--dev", sources.dev, "A corpus for choosing the best checkpoint");
}

void TableFiles::add_flags(CLI::App& command) {
    add_paths(command, "--table", files, "Also write the table as .md, .tex, .csv, .xlsx, .html or .json");
    command.add_flag_callback("--force", [this] { overwrite = Overwrite::replace; }, "Replace what --table names");
}

void TableFiles::check() const {
    for (const fs::path& file : files) {
        table_format_of(file);
        check_writable(file, overwrite);
    }
}

void TableFiles::write(const ReportTable& table) const {
    for (const fs::path& file : files) {
        export_tables({&table, 1}, file, overwrite);
    }
}

void print_report_table(const ReportTable& table, Console& console) {
    console.print_lines(render_table(table, TableFormat::text));
}

CellListener note_cells(Console& console) {
    return [&console](std::span<const ExperimentCell> cells, std::size_t index) { note_cell(cells, index, console); };
}

void check_all_done(std::span<const ExperimentCell> cells) {
    const auto done = std::ranges::count(cells, CellState::done, &ExperimentCell::state);
    if (std::ranges::count(cells, CellState::waiting, &ExperimentCell::state) > 0) {
        throw Error(phrase("Stopped with %1 of %2 cells done; the same command continues."), done, cells.size());
    }
    if (const auto failed = std::ranges::find(cells, CellState::failed, &ExperimentCell::state);
        failed != cells.end()) {
        throw Error(phrase("%1 of %2 cells failed, the first with this: %3"), std::ssize(cells) - done, cells.size(),
                    failed->failure);
    }
}

} // namespace verbena
