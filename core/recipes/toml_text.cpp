#include "recipes/toml_text.h"

#include <unicode/utf8.h>

namespace verbena {
namespace {

std::optional<RecipeValue> list_in(const toml::array& array) {
    std::vector<std::string> items;
    for (const toml::node& item : array) {
        if (!item.is_string()) {
            return std::nullopt;
        }
        items.push_back(item.ref<std::string>());
    }
    return items;
}

std::optional<RecipeValue> weights_in(const toml::table& table) {
    MixWeights weights;
    for (const auto& [name, weight] : table) {
        if (!weight.is_number()) {
            return std::nullopt;
        }
        weights.emplace(name.str(), weight.value_or(0.0));
    }
    return weights;
}

} // namespace

std::optional<RecipeValue> value_of_node(const toml::node& node) {
    switch (node.type()) {
    case toml::node_type::boolean:
        return node.ref<bool>();
    case toml::node_type::integer:
        return node.ref<std::int64_t>();
    case toml::node_type::floating_point:
        return node.ref<double>();
    case toml::node_type::string:
        return node.ref<std::string>();
    case toml::node_type::array:
        return list_in(*node.as_array());
    case toml::node_type::table:
        return weights_in(*node.as_table());
    default:
        return std::nullopt;
    }
}

std::optional<toml::table> try_parse_toml(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

std::size_t offset_in(std::string_view text, toml::source_position position) {
    std::size_t offset = 0;
    for (toml::source_index line = 1; line < position.line && offset < text.size(); ++offset) {
        line += text[offset] == '\n' ? 1U : 0U;
    }
    for (toml::source_index column = 1; column < position.column && offset < text.size(); ++column) {
        do {
            ++offset;
        } while (offset < text.size() && U8_IS_TRAIL(text[offset]));
    }
    return offset;
}

} // namespace verbena
