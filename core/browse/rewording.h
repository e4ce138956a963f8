// A text with other words in some of its ranges.
#pragma once

#include "text/text_range.h"

#include <map>
#include <string>
#include <vector>

namespace verbena {

/// The new words for each range. No two ranges overlap.
using Rewording = std::map<TextRange, std::string>;

struct ReplacedText {
    std::string text;
    /// The ranges in the original, and what stands for each in `text`.
    std::vector<TextRange> removed;
    std::vector<TextRange> inserted;
};

ReplacedText reword(std::string_view text, const Rewording& rewording);

} // namespace verbena
