// What an experiment found: a table like the papers' own, and a record of each cell.
#pragma once

#include "actions/recipes/experiment.h"
#include "base/catalogue.h"
#include "reports/table.h"

namespace verbena {

/// A row for each variant, and a column for each language and metric. Several seeds give a mean and its deviation.
ReportTable experiment_scores(std::span<const ExperimentCell> cells, const Catalogue& words = english_catalogue());
/// The same, with a note on each failure.
ReportTable experiment_table(std::span<const ExperimentCell> cells);

/// `cells`, and `rows` with each variant's means.
nlohmann::ordered_json results_as_json(std::span<const ExperimentCell> cells);

/// As `results.json` and `table.md`.
void write_results(const fs::path& folder, std::span<const ExperimentCell> cells);

/// Holds each cell's texts.
inline constexpr std::string_view outputs_folder = "outputs";
/// What a trial of corrections concluded, beside its results.
inline constexpr std::string_view verdict_file = "verdict.json";

/// Makes way for the results of `cells` on `data`. Those of another grid or other data move, with their outputs, to a
/// new folder below `earlier/`, which is returned.
std::optional<fs::path> set_other_results_aside(const fs::path& folder, std::span<const ExperimentCell> cells,
                                                const RecipeData& data);

/// Empty if the folder has none. Of a cell's recipe, only the name, split, seed and metrics are kept.
std::vector<ExperimentCell> read_results(const fs::path& folder);

} // namespace verbena
