#include "actions/recipes/orders.h"

#include "text/language.h"

#include <fmt/ranges.h>

namespace verbena {
namespace {

void add_settings(CommandLine& line, const RecipeSettings& settings) {
    for (const RecipeSetting& setting : settings) {
        const RecipeKey& key = recipe_key(setting.key);
        if (key.flag.empty() || setting.value == RecipeValue(false)) {
            line.add("--set", fmt::format("{}={}", key.name, to_typed_text(setting.value)));
        } else if (key.field.kind == ValueKind::flag) {
            line.add_word(key.flag);
        } else {
            line.add(key.flag, to_typed_text(setting.value));
        }
    }
}

void add_list(CommandLine& line, std::string_view flag, const std::vector<std::string>& items) {
    if (!items.empty()) {
        line.add(flag, fmt::to_string(fmt::join(items, ",")));
    }
}

} // namespace

RecipeRequest request_for(const TrainingOrder& order, const StoredRecipes& stored) {
    return {.recipe =
                with_settings(order.recipe.empty() ? Recipe() : find_recipe(order.recipe, stored), order.settings),
            .language = order.language.empty() ? std::nullopt : std::optional(order.language),
            .out = order.out};
}

CommandLine command_line_of(std::string_view command, const TrainingOrder& order, const fs::path& data) {
    CommandLine line("verbena-cli");
    line.add_word(command);
    if (!order.recipe.empty()) {
        line.add_word(order.recipe);
    }
    line.add("--train", data.string());
    line.add_unless("--lang", order.language, {});
    line.add("--out", order.out.string());
    add_settings(line, order.settings);
    line.add_hardware(order.hardware);
    return line;
}

std::string train_command_line(const TrainingOrder& order, const fs::path& project) {
    return command_line_of("train", order, project).text();
}

ExperimentGrid grid_for(const ExperimentOrder& order, const StoredRecipes& stored) {
    ExperimentGrid grid;
    for (const std::string& name : order.recipes) {
        grid.recipes.push_back(with_settings(find_recipe(name, stored), order.settings));
    }
    std::ranges::transform(order.languages, std::back_inserter(grid.languages), canonical_language);
    std::ranges::transform(order.splits, std::back_inserter(grid.splits), parse_split);
    std::ranges::transform(order.seeds, std::back_inserter(grid.seeds), parse_seed);
    return grid;
}

CommandLine experiment_command_line(const ExperimentOrder& order, const fs::path& project) {
    CommandLine line("verbena-cli");
    line.add_word("experiment");
    for (const std::string& recipe : order.recipes) {
        line.add_word(recipe);
    }
    line.add("--train", project.string());
    add_list(line, "--lang", order.languages);
    add_list(line, "--splits", order.splits);
    add_list(line, "--seeds", order.seeds);
    add_settings(line, order.settings);
    return line;
}

} // namespace verbena
