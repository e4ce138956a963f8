// DBpedia's names and literals, as words.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

/// `isPartOf` as `is part of`, and `ISBN_number` as `ISBN number`.
std::string split_at_capitals(std::string_view name);

/// `"2702.0"^^xsd:double` as `2702.0`, and `"Alba"@en` as `Alba`. Anything else stays as it is.
std::string_view without_literal_marks(std::string_view name);

/// What a name is without its case, spaces and underscores: `Is_part of` as `ispartof`.
std::string letters_of(std::string_view name);

bool starts_with_capital(std::string_view name);
std::string capitalised(std::string_view sentence);

} // namespace verbena
