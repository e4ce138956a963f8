// A stretch of a text, for highlighting and replacing.
#pragma once

#include <cstddef>
#include <string_view>

namespace verbena {

/// In bytes of UTF-8, and never inside a character.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool overlaps(TextRange other) const { return begin < other.end && other.begin < end; }

    auto operator<=>(const TextRange&) const = default;
};

} // namespace verbena
