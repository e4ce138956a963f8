// What each column of a table holds.
#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace verbena {

/// `entry` is a number or key that the rows of one entry share. `triples` holds all of an entry's triples in a cell;
/// in its place, `subject`, `predicate` and `object` hold one a row.
enum class ColumnRole : std::uint8_t {
    ignored,
    entry,
    eid,
    category,
    size,
    shape,
    shape_type,
    subset,
    familiarity,
    triples,
    subject,
    predicate,
    object,
    text,
    language,
    lid,
    comment,
    stale,
    layer,
    source_lid,
    corrects,
    rejected
};
template <>
inline constexpr std::array enum_names<ColumnRole>{
    "-",           "entry",   "eid",     "category",   "size",     "shape",   "shape_type", "subset",
    "familiarity", "triples", "subject", "predicate",  "object",   "text",    "lang",       "lid",
    "comment",     "stale",   "layer",   "source_lid", "corrects", "rejected"};

struct Column {
    ColumnRole role = ColumnRole::ignored;
    /// Of a `text` column. If it is empty, the `language` column says, or else the file's language applies.
    std::string language;

    bool operator==(const Column&) const = default;
};

/// From left to right. Columns beyond the last are ignored.
using Columns = std::vector<Column>;

/// Reads a list such as `eid,-,triples,text:en,text:cy`. Refuses an unknown role.
Columns parse_columns(std::string_view list);
std::string to_text(const Columns& columns);

/// The place of the first column with `role`.
std::optional<std::size_t> find_column(const Columns& columns, ColumnRole role);

/// What a heading such as `Triples`, `ID` or `Welsh reference 2` stands for; `ignored` if it is none that we know.
Column column_headed(std::string_view heading);

} // namespace verbena
