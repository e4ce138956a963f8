// The parts that a user has cut an entry into: what makes them valid, their spelling, and how they follow its triples.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// For each part, the positions of its triples in the entry.
using TripleParts = decltype(Entry::own_parts);

/// No part is empty, and each of that many triples is in exactly one.
bool are_parts_of(const TripleParts& parts, std::size_t triples);

/// Such as `1,3/2`: the triples' numbers from 1, with a slash between parts.
std::string spell_parts(const TripleParts& parts);

/// The `parts` of `before` as parts of `after`. A triple stays in its part when it is moved or edited. A new one joins
/// the last part that has its subject, or else starts a part at the end.
TripleParts carry_parts(const TripleParts& parts, std::span<const Triple> before, std::span<const Triple> after);

} // namespace verbena
