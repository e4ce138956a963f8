// An experiment: a grid of recipes, languages, ways to split and seeds. Each cell ends in scores on the test entries.
#pragma once

#include "actions/recipes/train_recipe.h"

namespace verbena {

/// An axis that is empty leaves each recipe its own setting.
struct ExperimentGrid {
    std::vector<Recipe> recipes;
    std::vector<std::string> languages;
    std::vector<SplitSettings> splits;
    std::vector<std::uint64_t> seeds;
};

/// `whole`, `subject` or `single`, and after a colon the most triples in a part: `subject:2`.
SplitSettings parse_split(std::string_view text);
std::string to_text(const SplitSettings& split);
std::uint64_t parse_seed(std::string_view text);

enum class CellState : std::uint8_t { waiting, running, done, failed };
template <>
inline constexpr std::array enum_names<CellState>{"waiting", "running", "done", "failed"};

struct CellScore {
    MetricKind metric{};
    double score = 0;
    std::string signature;
};

struct ExperimentCell {
    /// With the cell's split and seed.
    Recipe recipe;
    /// Its row in the table, such as `CUNI-Wue: MTL + SaG`.
    std::string variant;
    std::string language;

    CellState state = CellState::waiting;
    Message failure;
    std::vector<StepReport> steps;
    std::vector<CellScore> scores;
    fs::path run;
    /// A text a line.
    fs::path outputs;
    /// The same texts, in a cell that has just been done.
    std::shared_ptr<const System> system;
};

/// In the order in which they run. Cells that would be the same come once.
std::vector<ExperimentCell> cells_of(const ExperimentGrid& grid);

/// Where a project keeps its experiment, unless the user names a folder.
inline fs::path experiment_folder(const fs::path& project) {
    return project / "experiment";
}

/// Hears when a cell starts, takes a step or ends.
using CellListener = std::function<void(std::span<const ExperimentCell> cells, std::size_t index)>;

struct ExperimentRequest {
    ExperimentGrid grid;
    /// New, empty, or an earlier experiment's. It gets the outputs and results, and without a project the runs too.
    fs::path out;
    Hardware hardware;
    CellListener on_change;
};

/// Runs the cells in turn, and goes on past one that fails. When the monitor stops, the cells that are not done come
/// back waiting; the same request then continues, because finished steps are reused. A project that holds the test
/// entries gains the outputs as systems.
std::vector<ExperimentCell> run_experiment(const ExperimentRequest& request, const RecipeData& data,
                                           const Monitor& monitor);

} // namespace verbena
