#include "actions/recipes/experiment.h"
#include "recipes/overrides.h"
#include "recipes/write_recipe.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr std::size_t most_cells = 1000;

/// As the CUNI-Wue paper names its variants.
std::string split_label(const SplitSettings& split) {
    if (split.strategy == SplitStrategy::single) {
        return " + SaG (single)";
    }
    if (split.strategy == SplitStrategy::automatic) {
        return split.max_triples ? fmt::format(" + guided (n = {})", *split.max_triples) : " + guided";
    }
    if (split.strategy == SplitStrategy::whole) {
        return split.max_triples ? fmt::format(" + parts of {}", *split.max_triples) : "";
    }
    return split.max_triples ? fmt::format(" + SaG (n = {})", *split.max_triples) : " + SaG";
}

std::string variant_of(const Recipe& recipe, const SplitSettings& split) {
    std::string title = title_of(recipe);
    if (split == recipe.split) {
        return title;
    }
    if (const std::string own = split_label(recipe.split); title.ends_with(own)) {
        return title.substr(0, title.size() - own.size()) + split_label(split);
    }
    return title + (split == SplitSettings() ? ", whole" : split_label(split));
}

/// What tells one row of the table from another.
std::string settings_in(Recipe recipe) {
    recipe.title.clear();
    recipe.description.clear();
    recipe.training.seed = 0;
    return to_recipe_text(recipe);
}

template <typename Value>
std::vector<Value> axis_or(const std::vector<Value>& axis, Value own) {
    return axis.empty() ? std::vector{std::move(own)} : axis;
}

/// Gives the cell a number if another recipe has its title, and drops it if it is there already.
void add_cell(std::vector<ExperimentCell>& cells, ExperimentCell cell,
              std::map<std::string, std::string>& settings_by_variant) {
    const std::string settings = settings_in(cell.recipe);
    const std::string wanted = cell.variant;
    for (int number = 2; settings_by_variant.emplace(cell.variant, settings).first->second != settings; ++number) {
        cell.variant = fmt::format("{} ({})", wanted, number);
    }
    const auto is_the_same = [&cell](const ExperimentCell& other) {
        return other.variant == cell.variant && other.language == cell.language &&
               other.recipe.training.seed == cell.recipe.training.seed;
    };
    if (std::ranges::none_of(cells, is_the_same)) {
        cells.push_back(std::move(cell));
    }
    if (cells.size() > most_cells) {
        throw UsageError(phrase("An experiment has at most %1 cells; run it in parts."), most_cells);
    }
}

} // namespace

SplitSettings parse_split(std::string_view text) {
    const std::size_t colon = text.find(':');
    RecipeSettings settings{parse_setting(fmt::format("generate.split={}", text.substr(0, colon)))};
    if (colon != std::string_view::npos) {
        settings.push_back(parse_setting(fmt::format("generate.max_triples={}", text.substr(colon + 1))));
    }
    return with_settings({}, settings).split;
}

std::string to_text(const SplitSettings& split) {
    const std::string strategy(name_of(split.strategy));
    return split.max_triples ? fmt::format("{}:{}", strategy, *split.max_triples) : strategy;
}

std::uint64_t parse_seed(std::string_view text) {
    return with_settings({}, std::array{parse_setting(fmt::format("train.seed={}", text))}).training.seed;
}

std::vector<ExperimentCell> cells_of(const ExperimentGrid& grid) {
    std::vector<ExperimentCell> cells;
    std::map<std::string, std::string> settings_by_variant;
    for (const Recipe& recipe : grid.recipes) {
        if (grid.languages.empty() && !recipe.language) {
            throw UsageError(phrase("The recipe %1 is for any language; name one with --lang."), recipe.name);
        }
        for (const std::string& language : axis_or(grid.languages, language_for(recipe, {}))) {
            for (const std::uint64_t seed : axis_or(grid.seeds, recipe.training.seed)) {
                for (const SplitSettings& split : axis_or(grid.splits, recipe.split)) {
                    ExperimentCell cell{.recipe = recipe, .variant = variant_of(recipe, split), .language = language};
                    cell.recipe.split = split;
                    cell.recipe.training.seed = seed;
                    add_cell(cells, std::move(cell), settings_by_variant);
                }
            }
        }
    }
    return cells;
}

} // namespace verbena
