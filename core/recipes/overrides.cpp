#include "recipes/overrides.h"

#include "recipes/ranges.h"
#include "recipes/suggestion.h"
#include "text/language.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

void check_choice(const RecipeKey& key, const std::string& choice) {
    if (!key.field.choices.empty() && std::ranges::count(key.field.choices, choice) == 0) {
        throw UsageError(phrase("%1 cannot be \"%2\"; choose from %3."), key.name, choice,
                         fmt::to_string(fmt::join(key.field.choices, ", ")));
    }
}

/// `value` as the kind that the key takes: 2 serves for 2.0, and one text for a list of it.
RecipeValue fitted_to(const RecipeKey& key, RecipeValue value) {
    if (key.field.can_be_automatic && is_automatic(value)) {
        return value;
    }
    if (key.field.kind == ValueKind::number && std::holds_alternative<std::int64_t>(value)) {
        value = static_cast<double>(std::get<std::int64_t>(value));
    } else if (key.field.kind == ValueKind::list && std::holds_alternative<std::string>(value)) {
        value = parse_value(std::get<std::string>(value), ValueKind::list);
    }
    if (static_cast<ValueKind>(value.index()) != key.field.kind) {
        throw UsageError(phrase("%1 takes %2, not %3."), key.name, kind_in_words(key.field.kind), to_toml(value));
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        check_choice(key, *text);
    } else if (const auto* items = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& item : *items) {
            check_choice(key, item);
        }
    }
    return value;
}

void make_tags(std::vector<std::string>& languages) {
    std::ranges::transform(languages, languages.begin(), canonical_language);
}

/// Users may write `Welsh` or `CY` for `cy`.
void make_language_tags(Recipe& recipe) {
    if (recipe.language) {
        recipe.language = canonical_language(*recipe.language);
    }
    make_tags(recipe.translation.except);
    make_tags(recipe.mix.languages);
    MixWeights weights;
    for (const auto& [name, weight] : recipe.mix.weights) {
        weights.emplace(enum_named<TrainingTask>(name) ? name : canonical_language(name), weight);
    }
    recipe.mix.weights = std::move(weights);
}

void apply_setting(Recipe& recipe, const RecipeSetting& setting) {
    const RecipeKey& key = recipe_key(setting.key);
    key.field.set(recipe, fitted_to(key, setting.value));
    make_language_tags(recipe);
}

bool sets_length(const RecipeSetting& setting) {
    return setting.key == "train.epochs" || setting.key == "train.max_steps" || setting.key == "train.max_minutes";
}

} // namespace

const RecipeKey& recipe_key(std::string_view name) {
    if (const RecipeKey* key = find_recipe_key(name)) {
        return *key;
    }
    std::vector<std::string> names{"based_on", "format"};
    for (const RecipeKey& key : recipe_keys()) {
        names.emplace_back(key.name);
    }
    if (const std::optional<std::string> meant = likely_meant(name, names)) {
        throw UsageError(phrase("A recipe has no key \"%1\"; did you mean %2?"), name, *meant);
    }
    throw UsageError(phrase(R"(A recipe has no key "%1"; "verbena-cli recipe keys" lists them.)"), name);
}

RecipeSetting parse_setting(std::string_view assignment) {
    const std::size_t sign = assignment.find('=');
    if (sign == std::string_view::npos) {
        throw UsageError(phrase("A setting is written KEY=VALUE, such as train.batch=8, not \"%1\"."), assignment);
    }
    const RecipeKey& key = recipe_key(trim(assignment.substr(0, sign)));
    return {.key = std::string(key.name), .value = parse_value(assignment.substr(sign + 1), key.field.kind)};
}

void check_setting(const RecipeSetting& setting) {
    Recipe recipe;
    apply_setting(recipe, setting);
    check_settings(recipe);
}

Recipe with_settings(Recipe recipe, std::span<const RecipeSetting> settings) {
    std::ranges::for_each(settings, check_setting);
    if (std::ranges::any_of(settings, sets_length)) {
        recipe.length = {};
    }
    for (const bool switches : {false, true}) {
        for (const RecipeSetting& setting : settings) {
            if (setting.key.ends_with(".enabled") == switches) {
                apply_setting(recipe, setting);
            }
        }
    }
    return recipe;
}

RecipeSettings settings_of(const Recipe& recipe) {
    RecipeSettings settings;
    for (const RecipeKey& key : recipe_keys()) {
        if (RecipeValue value = key.field.get(recipe); value != key.field.get({})) {
            settings.push_back({.key = std::string(key.name), .value = std::move(value)});
        }
    }
    return settings;
}

} // namespace verbena
