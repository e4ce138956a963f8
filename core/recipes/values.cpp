#include "recipes/values.h"

#include "base/number_parsing.h"
#include "recipes/toml_text.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace verbena {
namespace {

/// JSON's strings are TOML's too.
std::string toml_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string join_weights(const MixWeights& weights, std::string_view between, std::string_view separator) {
    std::vector<std::string> items;
    for (const auto& [name, weight] : weights) {
        items.push_back(fmt::format("{}{}{}", name, between, weight));
    }
    return fmt::to_string(fmt::join(items, separator));
}

std::vector<std::string> items_typed_as(std::string_view text) {
    std::vector<std::string> items;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find(','), text.size());
        if (const std::string_view item = trim(text.substr(0, length)); !item.empty()) {
            items.emplace_back(item);
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return items;
}

std::optional<MixWeights> weights_typed_as(std::string_view text) {
    MixWeights weights;
    for (const std::string_view item : items_typed_as(text)) {
        const std::size_t sign = item.find_first_of(":=");
        const std::optional<double> weight = parse_number<double>(trim(item.substr(sign + 1)));
        if (sign == std::string_view::npos || !weight) {
            return std::nullopt;
        }
        weights.emplace(trim(item.substr(0, sign)), *weight);
    }
    return weights;
}

std::optional<RecipeValue> value_typed_as(std::string_view text, ValueKind kind) {
    const bool is_toml = kind == ValueKind::flag || text.find_first_of("\"[{") == 0;
    if (is_toml) {
        const std::optional<toml::table> table = try_parse_toml(fmt::format("value = {}", text));
        return table ? value_of_node(table->at("value")) : std::nullopt;
    }
    switch (kind) {
    case ValueKind::whole_number:
        return parse_number<std::int64_t>(text);
    case ValueKind::number:
        return parse_number<double>(text);
    case ValueKind::list:
        return items_typed_as(text);
    case ValueKind::weights:
        return weights_typed_as(text);
    default:
        return std::nullopt;
    }
}

} // namespace

Message kind_in_words(ValueKind kind) {
    static constexpr std::array words{phrase("true or false"),
                                      phrase("a whole number"),
                                      phrase("a number such as 0.5"),
                                      phrase("a text in quotes"),
                                      phrase(R"(a list such as ["a", "b"])"),
                                      phrase("weights such as { translation = 0.5, cy = 2 }")};
    return Message(words.at(static_cast<std::size_t>(kind)));
}

bool is_automatic(const RecipeValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr && *text == automatic_value;
}

std::string to_toml(const RecipeValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return toml_string(*text);
    }
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        std::vector<std::string> items;
        std::ranges::transform(*list, std::back_inserter(items), toml_string);
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    if (const auto* weights = std::get_if<MixWeights>(&value)) {
        return weights->empty() ? "{}" : fmt::format("{{ {} }}", join_weights(*weights, " = ", ", "));
    }
    return to_typed_text(value);
}

std::string to_typed_text(const RecipeValue& value) {
    const auto spell = []<typename Value>(const Value& held) {
        if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
            return fmt::to_string(fmt::join(held, ","));
        } else if constexpr (std::is_same_v<Value, MixWeights>) {
            return join_weights(held, ":", ",");
        } else {
            return fmt::to_string(held);
        }
    };
    return std::visit(spell, value);
}

RecipeValue parse_value(std::string_view typed, ValueKind kind) {
    return value_typed_as(trim(typed), kind).value_or(std::string(typed));
}

} // namespace verbena
