// The id of a row that leaves for another tool. It is a name token, as XLIFF 2 demands, and never looks like a number.
#pragma once

#include "teams/lineage.h"

namespace verbena {

struct RowId {
    std::string batch;
    EntryId entry{};
    /// Tells whether the row still has its own English text.
    std::uint64_t english = 0;
    CommitIds shown;
};

/// Short, and the same whatever a tool does to the white space.
std::uint64_t english_check(std::string_view english);

std::string spell_row_id(const RowId& id);
std::optional<RowId> parse_row_id(std::string_view text);

} // namespace verbena
