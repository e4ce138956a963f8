#include "recipes/write_recipe.h"

#include "recipes/read_recipe.h"
#include "recipes/toml_text.h"

#include <fmt/format.h>

namespace verbena {
namespace {

/// Where a line can be added to `table`: after the last of its values, or else at `otherwise`.
std::size_t end_of_values(std::string_view text, const toml::table& table, std::size_t otherwise) {
    std::optional<std::size_t> last;
    for (const auto& [key, node] : table) {
        if (!node.is_table() || node.as_table()->is_inline()) {
            last = std::max(last.value_or(0), offset_in(text, node.source().end));
        }
    }
    return last ? text.find('\n', *last) + 1 : otherwise;
}

/// The ways in which the key might be added. Which of them is TOML depends on how its section is written.
std::vector<std::string> texts_with_new_key(const std::string& text, const toml::table& table, const RecipeKey& key,
                                            const std::string& value) {
    const auto inserted = [&text](std::size_t offset, const std::string& addition) {
        return std::string(text).insert(offset, addition);
    };
    const std::string assignment = fmt::format("{} = {}", key.last_name(), value);
    const std::string at_top = inserted(end_of_values(text, table, 0), fmt::format("{} = {}\n", key.name, value));
    if (key.section().empty()) {
        return {at_top};
    }
    const toml::table* section = table.get_as<toml::table>(key.section());
    if (section == nullptr) {
        return {fmt::format("{}\n[{}]\n{}\n", text, key.section(), assignment)};
    }
    const std::size_t start = offset_in(text, section->source().begin);
    if (section->is_inline()) {
        return {inserted(start + 1, fmt::format(" {}{}", assignment, section->empty() ? " " : ","))};
    }
    return {inserted(end_of_values(text, *section, text.find('\n', start) + 1), assignment + '\n'), at_top};
}

std::string with_setting_in_text(std::string text, const RecipeSetting& setting) {
    if (!text.ends_with('\n')) {
        text += '\n';
    }
    const RecipeKey& key = recipe_key(setting.key);
    const std::string value = to_toml(setting.value);
    std::vector<std::string> attempts;
    if (const std::optional<toml::table> table = try_parse_toml(text)) {
        if (const toml::node* old_value = table->at_path(key.name).node()) {
            const std::size_t start = offset_in(text, old_value->source().begin);
            attempts = {text.replace(start, offset_in(text, old_value->source().end) - start, value)};
        } else {
            attempts = texts_with_new_key(text, *table, key, value);
        }
    }
    for (std::string& attempt : attempts) {
        if (const std::optional<toml::table> table = try_parse_toml(attempt); table && table->at_path(key.name)) {
            return std::move(attempt);
        }
    }
    throw Error(phrase("The form cannot set %1 in the recipe as it is written; edit the text."), key.name);
}

} // namespace

std::string to_recipe_text(const Recipe& recipe) {
    return with_settings_in_text(new_recipe_text(""), settings_of(recipe));
}

std::string new_recipe_text(std::string_view base) {
    const std::string format = fmt::format("format = {}\n", recipe_format);
    return base.empty() ? format : fmt::format("{}based_on = {}\n", format, to_toml(std::string(base)));
}

std::string with_settings_in_text(std::string text, std::span<const RecipeSetting> settings) {
    for (const RecipeSetting& setting : settings) {
        text = with_setting_in_text(std::move(text), setting);
    }
    return text;
}

} // namespace verbena
