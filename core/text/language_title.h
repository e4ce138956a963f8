// A language's name for users, in their own language.
#pragma once

#include "base/message_parts.h"
#include "text/language.h"

#include <optional>

namespace verbena {

/// For a message's argument. In English it is `language_name`.
inline Message language_title(std::string_view tag) {
    return own_words(language_name(tag));
}

/// `Валлийский` for `Welsh` in `ru`. Nothing if `english` is not a language's name.
std::optional<std::string> translate_language_name(std::string_view english, std::string_view into);

} // namespace verbena
