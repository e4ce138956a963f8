// Words as small numbers, so that the metrics compare integers.
#pragma once

#include "metrics/words.h"

#include <cstdint>
#include <span>

namespace verbena {

/// Characters, or the numbers of words.
using Symbols = std::u32string;
using SymbolsView = std::u32string_view;

/// The words of one segment. Their numbers sort as the words do.
class Vocabulary {
public:
    Vocabulary() = default;
    explicit Vocabulary(std::span<const Words> texts);

    /// All unknown words get the one number that no known word has.
    Symbols encode(const Words& words) const;

private:
    Words sorted_;
    /// The first eight bytes of each as a number, which is quicker to search for.
    std::vector<std::uint64_t> heads_;
};

} // namespace verbena
