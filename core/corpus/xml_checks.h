// Parsing XML that may be damaged or hostile.
#pragma once

#include "base/files.h"

#include <pugixml.hpp>

namespace verbena {

/// Refuses, with the line, what is not well-formed, is nested past the limit, declares entities, or has a character
/// reference that is no character. Nothing outside `text` is ever read.
pugi::xml_document parse_checked_xml(std::string_view text, const fs::path& file);

} // namespace verbena
