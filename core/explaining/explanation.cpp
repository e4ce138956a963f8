#include "explaining/explanation.h"

#include <fmt/core.h>

namespace verbena {

Message meaning_of(PieceMark mark) {
    constexpr std::array meanings{
        phrase("unchanged"), phrase("match"),   phrase("no match"),   phrase("repeated too often"),
        phrase("same stem"), phrase("synonym"), phrase("paraphrase"), phrase("moved"),
        phrase("replaced"),  phrase("removed"), phrase("inserted")};
    return Message(meanings.at(static_cast<std::size_t>(mark)));
}

std::string spell_figure(double figure) {
    std::string digits = fmt::format("{:.4f}", figure);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) {
        digits.pop_back();
    }
    return digits;
}

} // namespace verbena
