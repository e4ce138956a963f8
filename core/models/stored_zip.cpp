#include "models/stored_zip.h"

#include "models/byte_reader.h"

#include <algorithm>
#include <limits>

namespace verbena {
namespace {

constexpr std::string_view zip_end_mark = "PK\5\6";
constexpr std::string_view zip64_end_mark = "PK\6\6";
constexpr std::string_view zip64_locator_mark = "PK\6\7";
constexpr std::string_view zip_entry_mark = "PK\1\2";
constexpr std::string_view zip_file_mark = "PK\3\4";

/// A reader at the record that starts at `offset`, past its mark.
ByteReader zip_record(std::string_view archive, std::uint64_t offset, std::string_view mark) {
    ByteReader record(archive, offset);
    require_well_formed(record.take(mark.size()) == mark);
    return record;
}

/// The central directory, to which the record at the archive's end points.
std::string_view zip_directory(std::string_view archive) {
    constexpr std::size_t end_size = 22;
    constexpr std::size_t longest_end_record = end_size + 0xFFFF;
    constexpr std::size_t locator_size = 20;
    const std::size_t tail = archive.size() - std::min(archive.size(), longest_end_record);
    const std::size_t found = archive.substr(tail).rfind(zip_end_mark);
    require_well_formed(found != std::string_view::npos && tail + found + end_size <= archive.size());
    const std::size_t end = tail + found;

    if (end >= locator_size && archive.substr(end - locator_size).starts_with(zip64_locator_mark)) {
        ByteReader locator(archive, end - locator_size + 8);
        ByteReader record = zip_record(archive, locator.number<std::uint64_t>(), zip64_end_mark);
        record.take(36); // Its own size, versions, disks and counts.
        const auto size = record.number<std::uint64_t>();
        return ByteReader(archive, record.number<std::uint64_t>()).take(size);
    }
    ByteReader record = zip_record(archive, end, zip_end_mark);
    record.take(8); // Disks and counts.
    const auto size = record.number<std::uint32_t>();
    return ByteReader(archive, record.number<std::uint32_t>()).take(size);
}

/// The extra field that holds an entry's numbers that 32 bits cannot. Empty if it has none.
ByteReader zip64_numbers(ByteReader extra_fields) {
    while (!extra_fields.rest().empty()) {
        const auto kind = extra_fields.number<std::uint16_t>();
        const std::string_view field = extra_fields.counted<std::uint16_t>();
        if (kind == 1) {
            return ByteReader(field);
        }
    }
    return extra_fields;
}

std::pair<std::string_view, std::string_view> next_stored_file(ByteReader& directory, std::string_view archive) {
    require_well_formed(directory.take(zip_entry_mark.size()) == zip_entry_mark);
    directory.take(6); // Versions and flags.
    const auto compression = directory.number<std::uint16_t>();
    require_well_formed(compression == 0);
    directory.take(8); // Time and checksum.
    std::uint64_t packed_size = directory.number<std::uint32_t>();
    std::uint64_t size = directory.number<std::uint32_t>();
    const auto name_length = directory.number<std::uint16_t>();
    const auto extra_length = directory.number<std::uint16_t>();
    const auto comment_length = directory.number<std::uint16_t>();
    directory.take(8); // Disk and attributes.
    std::uint64_t offset = directory.number<std::uint32_t>();
    const std::string_view name = directory.take(name_length);
    ByteReader large_numbers = zip64_numbers(ByteReader(directory.take(extra_length)));
    directory.take(comment_length);
    for (std::uint64_t* number : {&size, &packed_size, &offset}) {
        if (*number == std::numeric_limits<std::uint32_t>::max()) {
            *number = large_numbers.number<std::uint64_t>();
        }
    }
    require_well_formed(size == packed_size);

    // The header before the bytes has extra fields of its own, with which PyTorch aligns them.
    ByteReader file = zip_record(archive, offset, zip_file_mark);
    file.take(22);
    const std::size_t own_name_length = file.number<std::uint16_t>();
    file.take(own_name_length + file.number<std::uint16_t>());
    return {name, file.take(size)};
}

} // namespace

std::map<std::string_view, std::string_view> locate_stored_files(std::string_view archive) {
    std::map<std::string_view, std::string_view> files;
    for (ByteReader directory(zip_directory(archive)); !directory.rest().empty();) {
        files.insert(next_stored_file(directory, archive));
    }
    return files;
}

} // namespace verbena
