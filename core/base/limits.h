// How large an input may be. Each limit is far above real use; docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace verbena::limits {

inline constexpr std::size_t megabyte = 1'000'000;

/// Of a file, on the disk or in an archive, and of a table's cells in memory.
inline constexpr std::size_t file_bytes = 500 * megabyte;
/// Of all the files in an archive.
inline constexpr std::size_t unpacked_bytes = 4000 * megabyte;
inline constexpr std::size_t archive_members = 100'000;

/// Of XML's elements, and JSON's lists and objects.
inline constexpr std::size_t nesting = 100;
inline constexpr std::size_t columns = 16'384;

inline constexpr std::size_t triples_per_entry = 5000;
inline constexpr std::size_t texts_per_entry = 2000;
/// Of a text, and of a triple.
inline constexpr std::size_t text_bytes = 100'000;
inline constexpr std::size_t language_tag_bytes = 100;

} // namespace verbena::limits
