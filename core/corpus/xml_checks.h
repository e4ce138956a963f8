// Parsing XML that may be damaged or hostile.
#pragma once

#include "base/files.h"

#include <pugixml.hpp>

namespace verbena {

/// Whether white space that stands alone between two tags becomes a node. It doubles their number. Where it does not,
/// the text that an element starts with is that element's own value, which spares another node.
enum class Gaps : std::uint8_t { dropped, kept };

/// Refuses, with the line, what is not well-formed, is nested past the limit, declares entities, or has a character
/// reference that is no character. Nothing outside `text` is ever read.
pugi::xml_document parse_checked_xml(std::string_view text, const fs::path& file, Gaps gaps);

} // namespace verbena
