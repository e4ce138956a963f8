// Reads a binary format field by field, and never past the end.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <exception>
#include <string_view>

namespace verbena {

static_assert(std::endian::native == std::endian::little, "files of weights are little-endian");

/// The bytes are not what their format calls for. Whoever knows the file's name turns this into an `Error`.
class MalformedBytes : public std::exception {};

inline void require_well_formed(bool condition) {
    if (!condition) {
        throw MalformedBytes();
    }
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::uint64_t start = 0) : rest_(bytes) { take(start); }

    std::string_view rest() const { return rest_; }

    std::string_view take(std::uint64_t count) {
        require_well_formed(count <= rest_.size());
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <std::integral Number>
    Number number() {
        Number value = 0;
        const std::string_view bytes = take(sizeof value);
        std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }

    /// The bytes that follow their own count.
    template <std::unsigned_integral Count>
    std::string_view counted() {
        return take(number<Count>());
    }

    std::string_view line() {
        const std::string_view text = take(rest_.find('\n'));
        take(1);
        return text;
    }

private:
    std::string_view rest_;
};

} // namespace verbena
