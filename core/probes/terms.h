// The subjects and objects of triples, whichever way they are spelled.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// `"Aarhus Airport"@en` is `Aarhus_Airport`.
bool is_same_term(std::string_view first, std::string_view second);
bool has_term(std::span<const Triple> triples, std::string_view term);

/// Such as `2702.0`, `1923-11-18` or `17.28 (metres)`, but not `Apollo_12`.
bool is_figure(std::string_view term);
/// It is no figure, and its first letter is a capital, or of a script that has none.
bool is_name(std::string_view term);

/// `term` with its quotes and marks around another value.
std::string with_value(const std::string& term, std::string_view value);

/// Without underscores and marks.
std::string readable_triple(const Triple& triple);

} // namespace verbena
