#include "cli/recipe_flags.h"

#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

constexpr const char* recipe_flag_group =
    "Settings, which override the recipe's (a switch such as --lora has an opposite, --no-lora)";

void add_checked_setting(RecipeSettings& settings, std::string_view flag, const std::string& assignment) {
    try {
        settings.push_back(parse_setting(assignment));
        check_setting(settings.back());
    } catch (const Error& error) {
        throw UsageError(phrase("%1: %2"), flag, error.message());
    }
}

std::string placeholder_for(const RecipeField& field) {
    // In the order of `ValueKind`.
    static constexpr std::array placeholders{"", "N", "X", "NAME", "LIST", "LIST"};
    const bool lists_choices = field.kind == ValueKind::text && !field.choices.empty() && field.choices.size() <= 3;
    return lists_choices ? fmt::to_string(fmt::join(field.choices, "|"))
                         : placeholders.at(static_cast<std::size_t>(field.kind));
}

CLI::Option* add_key_flag(CLI::App& command, const RecipeKey& key, RecipeSettings& settings) {
    const std::string help(key.help.text);
    if (key.field.kind == ValueKind::flag) {
        const auto turning = [&key, &settings](bool is_on) {
            return [&key, &settings, is_on] { settings.push_back({.key = std::string(key.name), .value = is_on}); };
        };
        command.add_flag_callback(fmt::format("--no-{}", key.flag.substr(2)), turning(false))->group("");
        return command.add_flag_callback(std::string(key.flag), turning(true), help);
    }
    const auto store = [&key, &settings](const std::string& text) {
        if (is_blank(text) && key.field.kind == ValueKind::text && key.name != "prompt.prefix") {
            throw UsageError(phrase("The value for %1 is empty."), key.flag);
        }
        add_checked_setting(settings, key.flag, fmt::format("{}={}", key.name, text));
    };
    return command.add_option_function<std::string>(std::string(key.flag), store, help)
        ->type_name(placeholder_for(key.field));
}

/// A flag with one value, which may be given again.
CLI::Option* add_repeated(CLI::App& command, const std::string& flag, const std::string& help,
                          std::function<void(const CLI::results_t&)> store) {
    const auto callback = [store = std::move(store)](const CLI::results_t& values) {
        store(values);
        return true;
    };
    return command.add_option(flag, callback, help)->take_all()->group(recipe_flag_group);
}

} // namespace

void add_recipe_flags(CLI::App& command, RecipeSettings& settings) {
    for (const RecipeKey& key : recipe_keys()) {
        if (!key.flag.empty()) {
            add_key_flag(command, key, settings)->group(recipe_flag_group);
        }
    }
    const auto add_dictionaries = [&settings](const CLI::results_t& files) {
        settings.push_back({.key = "prompt.dictionaries", .value = files});
    };
    add_repeated(command, "--dictionary", "Translations of predicates and categories; may be given again.",
                 add_dictionaries)
        ->type_name("FILE");
    const auto add_settings = [&settings](const CLI::results_t& assignments) {
        for (const std::string& assignment : assignments) {
            add_checked_setting(settings, "--set", assignment);
        }
    };
    add_repeated(command, "--set", "Any key that \"recipe keys\" lists; may be given again.", add_settings)
        ->type_name("KEY=VALUE");
}

std::string describe_step(const StepReport& step) {
    return fmt::format("{} ({}): {}", name_of(step.step), name_of(step.state), step.detail.text());
}

} // namespace verbena
