// What Meteor 1.5 does to words under `-norm`. Its quirks are kept, because scores depend on them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace verbena {

/// English keeps an apostrophe with the letters after it, as in `it 's`; elsewhere it is a word.
enum class Apostrophes : std::uint8_t { english, apart };

/// Cuts off punctuation, splits at hyphens, unifies quotes and dashes, takes the stops out of `U.S.` and lowers the
/// case.
std::vector<std::string> normalise_for_meteor(std::vector<std::string> words, Apostrophes apostrophes);

} // namespace verbena
