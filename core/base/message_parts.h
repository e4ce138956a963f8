// Arguments of messages that the window must still be able to put in its own language and locale.
#pragma once

#include "base/message.h"

#include <span>

namespace verbena {

/// The whole part and the fraction. The window's catalogue answers it from the locale, so translators never see it.
inline constexpr Phrase decimal_pattern{.text = "%1.%2"};

/// A number that is spelt with a point, such as `-0.25`.
Message spell_decimal(std::string_view digits);
Message spell_decimal(double number, int decimals);

/// Empty without items.
Message spell_list(std::span<const Message> items, Phrase joint = phrase("%1, %2"));

/// Verbena's own words that reach the program as data, such as a built-in recipe's title. A catalogue may know them.
inline Message own_words(std::string_view english) {
    return Message(Phrase{.text = english});
}

} // namespace verbena
