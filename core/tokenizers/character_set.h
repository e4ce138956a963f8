// Classes of characters, for finding runs of them in UTF-8.
#pragma once

#include <unicode/uniset.h>
#include <unicode/utf8.h>

#include <string_view>

namespace verbena {

/// The bytes of the first character of `text`, which is not empty.
inline std::size_t first_character_size(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && U8_IS_TRAIL(text[size])) {
        ++size;
    }
    return size;
}

class CharacterSet {
public:
    /// In ICU's notation, such as `[[:L:][:N:]]`.
    explicit CharacterSet(const char16_t* pattern) {
        UErrorCode status = U_ZERO_ERROR;
        set_.applyPattern(pattern, status).freeze();
    }

    bool contains(char32_t character) const { return set_.contains(static_cast<UChar32>(character)) != 0; }

    /// The bytes of the run of members, or of others, with which `text` starts.
    std::size_t run_of_members(std::string_view text) const { return run(text, USET_SPAN_CONTAINED); }
    std::size_t run_of_others(std::string_view text) const { return run(text, USET_SPAN_NOT_CONTAINED); }

private:
    std::size_t run(std::string_view text, USetSpanCondition condition) const {
        return static_cast<std::size_t>(set_.spanUTF8(text.data(), static_cast<std::int32_t>(text.size()), condition));
    }

    icu::UnicodeSet set_;
};

} // namespace verbena
