// One pass over a text, from left to right: what the tokenisers are built from.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

[[gnu::always_inline]] inline bool is_one_of(char32_t character, std::u32string_view set) {
    // The sets are short and mostly constant, so this unrolls into a test of bits where `find` would be a call.
    bool found = false;
#pragma GCC unroll 16
    for (const char32_t member : set) {
        found |= member == character;
    }
    return found;
}

/// A place in a text. Beyond either end of the text there are spaces.
struct TextCursor {
    std::u32string_view text;
    std::size_t position = 0;

    char32_t ahead(std::size_t offset) const {
        return position + offset < text.size() ? text[position + offset] : U' ';
    }
    char32_t here() const { return text[position]; }
    char32_t behind() const { return position > 0 ? text[position - 1] : U' '; }
    std::u32string_view rest() const { return text.substr(position); }
};

/// Copies `text`, except where `rule(cursor, replacement)` sets a replacement and returns the length that it replaces.
template <typename Rule>
std::u32string rewrite(std::u32string_view text, Rule rule) {
    std::u32string result;
    result.reserve(text.size() + text.size() / 4);
    std::size_t copied = 0;
    std::u32string replacement;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t length = rule(TextCursor{.text = text, .position = position}, replacement);
        if (length == 0) {
            ++position;
            continue;
        }
        result.append(text.substr(copied, position - copied)).append(replacement);
        position += length;
        copied = position;
    }
    return result.append(text.substr(copied));
}

/// Puts spaces around each piece whose length `rule(cursor)` returns. Zero means that no piece starts there.
template <typename Rule>
std::u32string set_apart(std::u32string_view text, Rule rule) {
    return rewrite(text, [&rule](const TextCursor& at, std::u32string& replacement) {
        const std::size_t length = rule(at);
        if (length > 0) {
            replacement.assign(U" ").append(at.rest().substr(0, length)).append(U" ");
        }
        return length;
    });
}

} // namespace verbena
