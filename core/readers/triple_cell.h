// Triples as text in a table's cell or a JSON string. Errors are the ends of sentences that start with the place.
#pragma once

#include "corpus/entry.h"

namespace verbena {

Triple require_triple(std::string_view text);

/// Line breaks, ` ## `, ` && ` or `<br>` stand between the triples, or they are a list of quoted strings.
std::vector<Triple> parse_triple_cell(std::string_view cell);

/// For files that state no shape. An entry past the limit on triples, which is about to be refused, gets none.
void give_shape(Entry& entry);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

} // namespace verbena
