// The numbers in a passage, in digits or in words.
#pragma once

#include "facts/reading/passage.h"

namespace verbena {

/// One way to read a numeral: `1,500` is fifteen hundred, or one and a half.
struct Amount {
    double value = 0;
    /// The value of its last digit.
    double step = 1;
};

struct Numeral {
    Stretch words;
    /// The likeliest first, and never none.
    std::vector<Amount> amounts;
    bool is_in_words = false;
    /// As in "about 2,700".
    bool is_hedged = false;
    /// The unit that follows it, if any.
    const MeasureUnit* unit = nullptr;

    bool has_value(double value) const;
    /// Whether it is `value`, as far as its own digits go.
    bool rounds(double value) const;
    /// The number, if it is a plain and whole one such as a day or a year.
    std::optional<int> as_integer() const;
};

/// In order. Signs are not read, since "3 metres below" says -3. `1 500` gives three numerals: 1500, 1 and 500.
std::vector<Numeral> find_numerals(const ParsedPassage& passage);

} // namespace verbena
