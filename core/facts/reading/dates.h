// The dates in a passage, with the month in words or in digits.
#pragma once

#include "facts/reading/numerals.h"

namespace verbena {

/// What is not stated is 0.
struct CalendarDate {
    int year = 0;
    int month = 0;
    int day = 0;

    bool operator==(const CalendarDate&) const = default;
};

struct WrittenDate {
    Stretch words;
    /// `3/4/2010` has two, and the likeliest is first.
    std::vector<CalendarDate> readings;
};

/// In order. Each has a month, and a day or a year.
std::vector<WrittenDate> find_dates(const ParsedPassage& passage, std::span<const Numeral> numerals);

} // namespace verbena
