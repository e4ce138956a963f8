#include "text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace verbena {
namespace {

/// Decodes the code point at `offset` and moves past it. It is negative for bytes that are not UTF-8.
UChar32 next_code_point(std::string_view text, std::size_t& offset) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 code_point = 0;
    U8_NEXT(bytes, offset, text.size(), code_point); // NOLINT: ICU's macro
    return code_point;
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr std::size_t block_size = 32;

/// Most of any file is ASCII, and the compiler tests a block of a fixed size in a few instructions.
bool is_ascii_block(const char* block) {
    unsigned char bits = 0;
    for (const char byte : std::span<const char, block_size>(block, block_size)) {
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80;
}

bool next_is_space(std::string_view text, std::size_t& offset) {
    return is_space(static_cast<char32_t>(is_ascii(text[offset]) ? text[offset++] : next_code_point(text, offset)));
}

bool is_visible_ascii(char byte) {
    return is_ascii(byte) && byte > ' ';
}

} // namespace

std::size_t find_invalid_utf8(std::string_view bytes) {
    for (std::size_t offset = 0; offset < bytes.size();) {
        const std::size_t block_end = std::min(offset + block_size, bytes.size());
        if (block_end - offset == block_size && is_ascii_block(&bytes[offset])) {
            offset = block_end;
        }
        while (offset < block_end) {
            const std::size_t start = offset;
            if (is_ascii(bytes[offset])) {
                ++offset;
            } else if (next_code_point(bytes, offset) < 0) {
                return start;
            }
        }
    }
    return std::string_view::npos;
}

std::u32string to_code_points(std::string_view text) {
    std::u32string code_points;
    code_points.reserve(text.size());
    for (std::size_t offset = 0; offset < text.size();) {
        const UChar32 code_point = next_code_point(text, offset);
        code_points.push_back(code_point < 0 ? U'\uFFFD' : static_cast<char32_t>(code_point));
    }
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    text.reserve(code_points.size());
    for (const char32_t code_point : code_points) {
        std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
        std::size_t length = 0;
        U8_APPEND_UNSAFE(bytes, length, code_point); // NOLINT: ICU's macro
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::string to_nfc(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink sink(&normal, static_cast<std::int32_t>(text.size()));
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return normal;
}

std::string to_lower(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string lower;
    icu::StringByteSink sink(&lower, static_cast<std::int32_t>(text.size()));
    icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
    return lower;
}

bool is_space(char32_t code_point) {
    if (code_point < 0x80) {
        return (code_point >= U'\t' && code_point <= U'\r') || (code_point >= 0x1C && code_point <= U' ');
    }
    return u_isUWhiteSpace(static_cast<UChar32>(code_point)) != 0;
}

std::string_view trim(std::string_view text) {
    // What nearly every part of a triple needs, without decoding.
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    text.remove_suffix(text.ends_with(' ') ? 1 : 0);
    if (!text.empty() && is_visible_ascii(text.front()) && is_visible_ascii(text.back())) {
        return text;
    }
    for (std::size_t end = 0; !text.empty() && next_is_space(text, end); end = 0) {
        text.remove_prefix(end);
    }
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && U8_IS_TRAIL(text[start])) {
            --start;
        }
        if (std::size_t end = start; !next_is_space(text, end) || end != text.size()) {
            break;
        }
        text.remove_suffix(text.size() - start);
    }
    return text;
}

std::vector<std::string_view> split_at_spaces(std::string_view text) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t end = offset;
        if (next_is_space(text, offset)) {
            if (end > start) {
                words.push_back(text.substr(start, end - start));
            }
            start = offset;
        }
    }
    if (start < text.size()) {
        words.push_back(text.substr(start));
    }
    return words;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

} // namespace verbena
