// How users name entries in commands: by number, which moves when entries come and go, or by id, which never does.
#pragma once

#include "project/project.h"

#include <span>

namespace verbena {

/// Such as `id:00c4f1a29b7e5d03`.
std::string id_name(EntryId id);

/// Where the entry with this number, from 1, stands in `corpus`. Refuses a number that it lacks.
std::size_t position_numbered(const Corpus& corpus, std::uint64_t number);

/// A number from 1, or an id, which may be that of a deleted entry.
EntryId entry_named(const Project& project, std::string_view name);

/// Numbers, ranges such as `3-7`, ids, or `all`. Each entry comes once, in the corpus's order; all must be there.
std::vector<EntryId> entries_named(const Project& project, std::span<const std::string> names);

} // namespace verbena
