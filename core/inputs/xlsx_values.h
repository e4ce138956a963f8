// How a workbook spells places, strings and dates.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace verbena {

/// The column, from 0, of a reference such as `AB12`.
std::optional<std::size_t> column_of_reference(std::string_view reference);

/// Replaces escapes such as `_x000D_` with their characters.
std::string unescape_xlsx(std::string_view text);

/// `code` is the format's pattern, which built-in formats lack.
bool is_date_format(unsigned id, std::string_view code);

/// A date's day number as `1932-07-27`, with the time if it has one. What is no day number stays as it is.
std::string spell_date(std::string_view number, bool counts_from_1904);

} // namespace verbena
