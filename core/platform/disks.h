// What `std::filesystem` lacks: flushing, room and locks. After a failure, `last_system_error` says why.
#pragma once

#include "base/platform.h"

#include <cstdint>

namespace verbena {

/// A file's content, or the names in a folder, then survive a power cut. Not every file system can flush a folder.
bool flush_to_disk(const std::filesystem::path& path);
bool flush_to_disk(const Descriptor& file);
/// The same for all that has been written to the disk that holds `path`.
bool flush_disk_of(const std::filesystem::path& path);

/// Claims blocks past the end of the file. False if the disk is full; a drive that cannot claim blocks goes without.
bool claim_room_past_end(const Descriptor& file, std::uint64_t bytes);

bool may_write_in(const std::filesystem::path& folder);
bool share_a_disk(const std::filesystem::path& one, const std::filesystem::path& other);

/// A new folder that only the user may enter, named `start` and some random letters.
std::optional<std::filesystem::path> make_private_folder(const std::filesystem::path& start);

enum class Locking : std::uint8_t { taken, held_by_another, unsupported };

/// For as long as the descriptor or any copy of it is open, in any process.
Locking lock_whole_file(const Descriptor& file);
/// Whether another holds that lock. Asking never gets in the way of somebody who is taking it.
bool is_locked_by_another(const Descriptor& file);

/// The kind of lock that Hugging Face's own clients take. It lasts as long.
Locking lock_like_hub_clients(const Descriptor& file);

} // namespace verbena
