// Where a file of one text a line has lost or gained lines, told by the words that its texts share with their entries.
#pragma once

#include "base/message.h"

#include <optional>
#include <span>

namespace verbena {

/// A place where the lines stop following the entries. Both are numbered from 0.
struct Slip {
    /// One past the last line, if the file ends too early.
    std::size_t line = 0;
    /// The entry that the line is for; none if the line is one too many.
    std::optional<std::size_t> entry;

    bool operator==(const Slip&) const = default;
};

/// `entries` are texts with the words that a line for each would have, such as its references and names. Nothing is
/// found where the lines have too little in common with the entries to tell.
std::vector<Slip> find_slips(std::span<const std::string> lines, std::span<const std::string> entries);

/// Blank lines at the end may be an editor's, unless a blank line further up has pushed the texts down.
std::size_t length_without_blank_end(std::span<const std::string> lines);

/// A sentence about the first few; empty if there are none.
Message describe_slips(std::span<const Slip> slips, std::size_t lines);

} // namespace verbena
