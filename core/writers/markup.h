// Spelling new XML.
#pragma once

#include "writers/outline.h"

#include <span>
#include <string>

namespace verbena {

/// How an element is set off from what comes before it.
struct Indent {
    /// The line break and the indentation.
    std::string lead;
    /// What each level adds.
    std::string step;

    Indent deeper() const { return {.lead = lead + step, .step = step}; }
};

/// The indentation that `element` and its children show.
Indent indent_of(const XmlElement& element);

std::string escape_xml_text(std::string_view text);
std::string escape_xml_value(std::string_view value, char quote);

/// ` name="value"`
std::string spell_attribute(std::string_view name, std::string_view value);
std::string spell_leaf(std::string_view name, std::string_view attributes, std::string_view text);
/// Each of the children gets a line of its own.
std::string spell_block(std::string_view name, std::string_view attributes, std::span<const std::string> children,
                        const Indent& indent);

/// Mends what Verbena reads but stricter programs would not: bare ampersands, and a declared encoding that the UTF-8
/// text no longer has. A well-formed UTF-8 text stays as it is.
std::string mend_xml(std::string xml);

} // namespace verbena
