// Cutting English texts into sentences.
#pragma once

#include <string_view>
#include <vector>

namespace verbena {

/// The sentences of `text`, trimmed; together they hold all of it. Initials, abbreviations and decimals end none, and
/// a missing space after a stop hides none. In doubt it does not cut, since half a sentence translates worse than two.
std::vector<std::string_view> split_sentences(std::string_view text);

} // namespace verbena
