// What a user can do to the parts that an entry is generated in. The moves work on any plan's parts.
#pragma once

#include "corpus/own_parts.h"
#include "project/project.h"

namespace verbena {

/// Reads what `spell_parts` writes, with ranges such as `4-7` too. It does not know how many triples there are.
TripleParts parse_parts(std::string_view text);

/// Makes `parts` the entries' own, or without any leaves them to the strategy again. Refuses parts that do not hold
/// each of an entry's triples once. Outputs and ratings stay as fresh as they were.
ChangeSet set_own_parts(const Project& project, std::span<const EntryId> ids, const TripleParts& parts);

/// Whether `title` is that of such a change set.
bool is_edit_of_parts(const Message& title);

/// A place among parts, as they are before a move.
struct PartPlace {
    std::size_t part = 0;
    /// In front of the part's triple at this place, or past the last. Without one, a new part in front of `part`.
    std::optional<std::size_t> row;

    bool operator==(const PartPlace&) const = default;
};

PartPlace place_of_triple(const TripleParts& parts, std::size_t triple);

/// Puts `triples` there together, in their order, and drops the parts that this empties. So all of a part's triples,
/// made a new part, are that part moved.
TripleParts move_triples(TripleParts parts, std::span<const std::size_t> triples, const PartPlace& to);

} // namespace verbena
