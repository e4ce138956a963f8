// A text's layer, source, correction and rejection, under the names that they have in every file format.
#pragma once

#include "corpus/entry.h"

namespace verbena {

/// Not plain `source`, which other people's files use for other things.
inline constexpr std::array text_mark_names{"layer", "source_lid", "corrects", "rejected"};

/// In the order of the names. A mark that is not set is empty, and is not written.
using TextMarks = std::array<std::string_view, text_mark_names.size()>;

TextMarks marks_of(const Text& text);
bool has_marks(const Text& text);

/// Refuses a value that a mark cannot have, with the end of a sentence.
void set_marks(Text& text, const TextMarks& marks);

} // namespace verbena
