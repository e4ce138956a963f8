#include "base/hash.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace verbena {
namespace {

std::vector<unsigned char> digest(HashKind kind, std::initializer_list<std::string_view> pieces) {
    // Fetched once: OpenSSL otherwise looks the algorithm up for each digest, which costs more than a short one.
    static const EVP_MD* const sha1 = EVP_MD_fetch(nullptr, "SHA1", nullptr);
    static const EVP_MD* const sha256 = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    const EVP_MD* algorithm = kind == HashKind::sha1 ? sha1 : sha256;

    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    if (EVP_DigestInit_ex(context.get(), algorithm, nullptr) != 1) {
        throw std::runtime_error("OpenSSL cannot compute checksums");
    }
    for (const std::string_view piece : pieces) {
        EVP_DigestUpdate(context.get(), piece.data(), piece.size());
    }
    std::vector<unsigned char> bytes(static_cast<std::size_t>(EVP_MD_get_size(algorithm)));
    EVP_DigestFinal_ex(context.get(), bytes.data(), nullptr);
    return bytes;
}

} // namespace

std::string hex_digest(HashKind kind, std::initializer_list<std::string_view> pieces) {
    return fmt::format("{:02x}", fmt::join(digest(kind, pieces), ""));
}

std::uint64_t stable_hash(std::string_view bytes) {
    const auto hash = digest(HashKind::sha256, {bytes});
    return std::accumulate(hash.begin(), hash.begin() + sizeof(std::uint64_t), std::uint64_t{0},
                           [](std::uint64_t bits, unsigned char byte) { return bits << 8U | byte; });
}

} // namespace verbena
