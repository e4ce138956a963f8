#include "base/message_parts.h"

#include <fmt/format.h>

namespace verbena {

Message spell_decimal(std::string_view digits) {
    const std::size_t point = digits.find('.');
    return point == std::string_view::npos
               ? Message(phrase("%1"), digits)
               : Message(decimal_pattern, digits.substr(0, point), digits.substr(point + 1));
}

Message spell_decimal(double number, int decimals) {
    return spell_decimal(fmt::format("{:.{}f}", number, decimals));
}

Message spell_list(std::span<const Message> items, Phrase joint) {
    if (items.size() < 2) {
        return items.empty() ? Message() : items.front();
    }
    // By halves, so that a long list is not deeply nested.
    const std::size_t half = items.size() / 2;
    return Message(joint, spell_list(items.first(half), joint), spell_list(items.subspan(half), joint));
}

} // namespace verbena
