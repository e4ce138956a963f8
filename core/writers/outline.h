// Where the elements and attributes of an XML text are, as views into it.
#pragma once

#include <string_view>
#include <vector>

namespace verbena {

struct XmlAttribute {
    std::string_view name;
    /// As spelled, without its quotes.
    std::string_view value;
};

struct XmlElement {
    std::string_view name;
    /// From the first `<` to the last `>`.
    std::string_view markup;
    /// Between the tags. In `<a/>` it is empty, and lies before the slash.
    std::string_view content;
    /// The line break and the indentation before it.
    std::string_view lead;
    /// The blanks and comments behind it, if nothing else follows on its line.
    std::string_view trail;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlElement> children;

    const XmlAttribute* attribute(std::string_view attribute_name) const;
    std::vector<const XmlElement*> children_named(std::string_view child_name) const;
    bool is_self_closing() const { return markup.ends_with("/>"); }
    std::string_view with_lead_and_trail() const { return {lead.begin(), trail.end()}; }
};

/// The document as a nameless element, down to the children of `<lex>`. `xml` is a text that the reader has accepted.
XmlElement outline_xml(std::string_view xml);

} // namespace verbena
