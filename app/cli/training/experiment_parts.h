// What `experiment` and `trial` share: their sources, their table, and what they say about their cells.
#pragma once

#include "actions/recipes/experiment.h"
#include "cli/console.h"
#include "reports/table.h"

#include <CLI/CLI.hpp>

namespace verbena {

/// `--train`, `--dev` and `--test`, with references for the last.
void add_experiment_sources(CLI::App& command, TrainingSources& sources);

/// `--table` and its `--force`.
struct TableFiles {
    std::vector<fs::path> files;
    Overwrite overwrite = Overwrite::refuse;

    void add_flags(CLI::App& command);
    /// Fails now for the reasons that writing would fail later.
    void check() const;
    void write(const ReportTable& table) const;
};

void print_report_table(const ReportTable& table, Console& console);

/// Notes each cell as it starts, each of its steps, and its failure.
CellListener note_cells(Console& console);

/// Throws if a cell has failed or still waits.
void check_all_done(std::span<const ExperimentCell> cells);

} // namespace verbena
