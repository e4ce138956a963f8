// A handout as XLIFF, and its units as they come back from a translation tool.
#pragma once

#include "teams/exchange/handout.h"

namespace verbena {

enum class XliffVersion : std::uint8_t { one, two };

std::string handout_as_xliff(const Handout& handout, XliffVersion version);

/// Reads 1.x and 2.x. Segments are joined again, and inline marks give the text that they stand for.
std::vector<ReturnedRow> rows_in_xliff(std::string_view text, const fs::path& file);

/// Verbena's own notes start with these, which survive tools that drop a note's attributes.
inline constexpr std::string_view triples_note = "Triples:";
inline constexpr std::string_view glossary_note = "Glossary:";
inline constexpr std::string_view comments_note = "Earlier comments:";

} // namespace verbena
