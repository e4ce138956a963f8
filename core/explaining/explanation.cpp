#include "explaining/explanation.h"

#include <fmt/core.h>

#include <cmath>

namespace verbena {

Message meaning_of(PieceMark mark) {
    constexpr std::array meanings{
        phrase("unchanged"), phrase("match"),   phrase("no match"),   phrase("repeated too often"),
        phrase("same stem"), phrase("synonym"), phrase("paraphrase"), phrase("moved"),
        phrase("replaced"),  phrase("removed"), phrase("inserted")};
    return Message(meanings.at(static_cast<std::size_t>(mark)));
}

std::string spell_figure(double figure) {
    const int zeros = figure > 0 && figure < 1 ? static_cast<int>(-std::log10(figure)) : 0;
    std::string digits = fmt::format("{:.{}f}", figure, std::clamp(zeros + 3, 4, 10));
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) {
        digits.pop_back();
    }
    return digits;
}

} // namespace verbena
