#include "text/formula_guard.h"

#include "base/error.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

/// A text that only looks guarded counts too: guarding it once more is what lets it read back unchanged.
bool looks_like_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

} // namespace

std::string guard_formula(std::string_view cell) {
    return (looks_like_formula(cell) ? "'" : "") + std::string(cell);
}

std::string_view unguard_formula(std::string_view cell) {
    return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

void refuse_formula_error(std::string_view cell) {
    static constexpr std::array errors{"#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#ERROR!"};
    if (std::ranges::find(errors, cell) != errors.end()) {
        throw Error(phrase("a spreadsheet has replaced the text with %1; type it again after an apostrophe."), cell);
    }
}

} // namespace verbena
