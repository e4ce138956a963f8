// Language tags and their names.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

/// The tag that texts are filed under: `EN`, `eng` and `English` give `en`, and `it_pe` gives `it-PE`.
std::string canonical_language(std::string_view tag_or_name);

/// Whether `tag` is `language` or a variety of it, as `it-PE` is of `it`.
inline bool is_in_language(std::string_view tag, std::string_view language) {
    return tag.starts_with(language) && (tag.size() == language.size() || tag[language.size()] == '-');
}

/// The language's English name, such as `Welsh` for `cy`; the tag itself if it has none.
std::string language_name(std::string_view tag);

} // namespace verbena
