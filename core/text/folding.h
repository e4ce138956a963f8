// Text without the differences that a reader does not see or mean.
#pragma once

#include "text/text_range.h"

#include <string>
#include <vector>

namespace verbena {

/// Lower case without accents (`Ŵ` gives `w`, `ħ` gives `h` and `ё` gives `е`, but `й` is a letter of its own), with
/// one kind of apostrophe, quotation mark and dash, and one space for each run of white space and underscores.
std::string fold(std::string_view text);
void append_folded(std::string& folded, std::string_view text);

/// A folded text that knows where each of its bytes came from.
class FoldedText {
public:
    explicit FoldedText(std::string_view original);

    const std::string& text() const { return text_; }

    /// The whole letters of the original that gave `range`, which is not empty.
    TextRange original_of(TextRange range) const {
        return {.begin = sources_[range.begin].begin, .end = sources_[range.end - 1].end};
    }

private:
    std::string text_;
    std::vector<TextRange> sources_;
};

/// The ways in which files spell `text`: as it is, with its accents composed, and with them apart. No two are alike.
std::vector<std::string> equivalent_spellings(std::string_view text);

} // namespace verbena
