#include "recipes/suggestion.h"

#include "text/unicode.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace verbena {
namespace {

std::size_t slips_between(std::string_view typed, std::string_view name) {
    std::vector<std::size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : typed) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == name[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view after_dot(std::string_view name) {
    return name.substr(name.find('.') + 1);
}

bool is_alike(std::string_view typed, std::string_view name) {
    const bool is_within =
        typed.size() > 3 && (typed.find(name) != std::string_view::npos || name.find(typed) != std::string_view::npos);
    return is_within || 3 * slips_between(typed, name) <= name.size() + 1;
}

} // namespace

std::optional<std::string> likely_meant(std::string_view typed, std::span<const std::string> names) {
    constexpr std::size_t longest_name = 100;
    const std::string lower = to_lower(typed.substr(0, longest_name));
    std::optional<std::string> best;
    for (const std::string& name : names) {
        if (is_alike(after_dot(lower), after_dot(name)) &&
            (!best || slips_between(lower, name) < slips_between(lower, *best))) {
            best = name;
        }
    }
    return best;
}

} // namespace verbena
