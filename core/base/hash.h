// Checksums, for downloads and for ids that depend only on content.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace verbena {

enum class HashKind : std::uint8_t { sha1, sha256 };

/// The digest of the pieces laid end to end, in lower-case hexadecimal.
std::string hex_digest(HashKind kind, std::initializer_list<std::string_view> pieces);

/// The first 64 bits of the SHA-256: the same on every machine and in every version.
std::uint64_t stable_hash(std::string_view bytes);

} // namespace verbena
