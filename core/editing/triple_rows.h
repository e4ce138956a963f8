// Triples as people type or paste them: a line each, as `a | b | c` or as three cells of a spreadsheet.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

struct RowMistake {
    /// From 1.
    std::size_t line = 0;
    Message cause;
};

/// An editor marks the mistakes, and stores the triples only when there are none.
struct TripleRows {
    std::vector<Triple> triples;
    std::vector<RowMistake> mistakes;
};

/// Skips blank lines, and a first row that names the three columns.
TripleRows parse_triple_rows(std::string_view text);

/// Throws the first mistake, with its line. `source` is what the error calls the text.
std::vector<Triple> triples_in_rows(std::string_view text, const Message& source);

/// A line each, for an editor or the clipboard.
std::string to_rows(std::span<const Triple> triples);

} // namespace verbena
