#include "text/direction.h"

#include "text/unicode.h"

#include <unicode/ubidi.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace verbena {

bool is_right_to_left(std::string_view text) {
    // In UTF-8, all of those scripts start with this byte or a later one.
    constexpr unsigned char first_lead_byte = 0xD6;
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < first_lead_byte; })) {
        return false;
    }
    std::size_t words = 0;
    std::size_t leftward = 0;
    for (const std::string_view word : split_at_spaces(text)) {
        const icu::UnicodeString units = icu::UnicodeString::fromUTF8(word);
        const UBiDiDirection direction = ubidi_getBaseDirection(units.getBuffer(), units.length());
        words += direction != UBIDI_NEUTRAL ? 1 : 0;
        leftward += direction == UBIDI_RTL ? 1 : 0;
    }
    return leftward > 0 && 5 * leftward >= 2 * words;
}

} // namespace verbena
