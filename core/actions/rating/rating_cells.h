// Scores, preferences and mistakes as people type them, in a table's cells or on the command line.
#pragma once

#include "ratings/rating.h"

namespace verbena {

/// Whatever its case, spaces and underscores: `DataCoverage`, `Data coverage` and `data_coverage` are one.
std::optional<Criterion> criterion_called(std::string_view name);

/// Nothing for a blank, `-` or `NA`. Refuses anything else but a whole number from 0 to 100.
std::optional<int> parse_rating_score(std::string_view cell);

/// `a` or `first`, `b` or `second`, `neither` or `tie`. Nothing for a blank.
std::optional<Preference> parse_preference(std::string_view cell);

/// Such as `omission triple 2; wrong_fact 12-20 triple 1`. Characters count from 0, and triples from 1.
std::string spell_mistakes(const Rating& rating);
void add_spelt_mistakes(Rating& rating, std::string_view cell);

} // namespace verbena
