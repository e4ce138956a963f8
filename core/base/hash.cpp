#include "base/hash.h"

#include <fmt/format.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

#include <array>
#include <numeric>

namespace verbena {
namespace {

template <typename Context, std::size_t Size>
std::array<std::uint8_t, Size> digest(const nettle_hash& algorithm, std::initializer_list<std::string_view> pieces) {
    Context context;
    algorithm.init(&context);
    for (const std::string_view piece : pieces) {
        algorithm.update(&context, piece.size(), reinterpret_cast<const std::uint8_t*>(piece.data()));
    }
    std::array<std::uint8_t, Size> bytes{};
    algorithm.digest(&context, Size, bytes.data());
    return bytes;
}

} // namespace

std::string hex_digest(HashKind kind, std::initializer_list<std::string_view> pieces) {
    const auto in_hexadecimal = [](const auto& bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); };
    return kind == HashKind::sha1 ? in_hexadecimal(digest<sha1_ctx, SHA1_DIGEST_SIZE>(nettle_sha1, pieces))
                                  : in_hexadecimal(digest<sha256_ctx, SHA256_DIGEST_SIZE>(nettle_sha256, pieces));
}

std::uint64_t stable_hash(std::string_view bytes) {
    const auto hash = digest<sha256_ctx, sizeof(std::uint64_t)>(nettle_sha256, {bytes});
    return std::accumulate(hash.begin(), hash.end(), std::uint64_t{0},
                           [](std::uint64_t bits, std::uint8_t byte) { return bits << 8U | byte; });
}

} // namespace verbena
