#include "writers/markup.h"

#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace verbena {
namespace {

std::string escape_any_of(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char character : text) {
        if (special.find(character) == std::string_view::npos) {
            escaped += character;
        } else if (character == '&') {
            escaped += "&amp;";
        } else if (character == '<') {
            escaped += "&lt;";
        } else if (character == '>') {
            escaped += "&gt;";
        } else if (character == '"') {
            escaped += "&quot;";
        } else {
            escaped += fmt::format("&#{};", static_cast<int>(character));
        }
    }
    return escaped;
}

bool starts_with_reference(std::string_view text) {
    if (text.starts_with("&#")) {
        const bool is_hexadecimal = text.starts_with("&#x");
        text.remove_prefix(is_hexadecimal ? 3 : 2);
        const std::size_t digits = text.find_first_not_of(is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789");
        return digits > 0 && digits != std::string_view::npos && text[digits] == ';';
    }
    constexpr std::array references{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    return std::ranges::any_of(references, [text](const char* reference) { return text.starts_with(reference); });
}

/// The length of the comment, CDATA or processing instruction that `text` starts with, or else 1.
std::size_t length_of_literal(std::string_view text) {
    using Brackets = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] : {Brackets("<!--", "-->"), Brackets("<![CDATA[", "]]>"), Brackets("<?", "?>")}) {
        if (text.starts_with(open)) {
            return std::min(text.find(close, open.size()), text.size());
        }
    }
    // A document type may declare entities of its own, so nothing behind one can be called bare.
    return text.starts_with("<!DOCTYPE") ? text.size() : 1;
}

std::string escape_bare_ampersands(std::string_view xml) {
    std::string mended;
    mended.reserve(xml.size());
    while (!xml.empty()) {
        const auto* special = std::ranges::find_if(xml, [](char byte) { return byte == '&' || byte == '<'; });
        const std::size_t length = special != xml.begin() ? special - xml.begin() : length_of_literal(xml);
        mended += xml.substr(0, length);
        if (xml.front() == '&' && !starts_with_reference(xml)) {
            mended += "amp;";
        }
        xml.remove_prefix(length);
    }
    return mended;
}

void declare_utf8(std::string& xml) {
    const std::size_t first_tag = xml.find('<');
    const std::size_t attribute = std::string_view(xml).substr(0, xml.find('>')).find("encoding");
    if (attribute == std::string::npos || xml.compare(first_tag, 6, "<?xml ") != 0) {
        return;
    }
    const std::size_t begin = xml.find_first_of("\"'", attribute) + 1;
    const std::size_t length = xml.find_first_of("\"'", begin) - begin;
    const std::string declared = to_lower(xml.substr(begin, length));
    const bool is_ascii = std::ranges::all_of(xml, [](unsigned char byte) { return byte < 0x80; });
    if (declared != "utf-8" && (declared.starts_with("utf-") || !is_ascii)) {
        xml.replace(begin, length, "utf-8");
    }
}

} // namespace

Indent indent_of(const XmlElement& element) {
    const std::string_view inner = element.children.empty() ? "" : element.children.front().lead;
    if (inner.size() > element.lead.size() && inner.starts_with(element.lead)) {
        return {.lead = std::string(element.lead), .step = std::string(inner.substr(element.lead.size()))};
    }
    return {.lead = std::string(element.lead), .step = element.lead.ends_with(' ') ? "  " : ""};
}

std::string escape_xml_text(std::string_view text) {
    // Readers of XML take a bare carriage return for a line break.
    return escape_any_of(text, "&<>\r");
}

std::string escape_xml_value(std::string_view value, char quote) {
    return escape_any_of(value, quote == '"' ? "&<>\r\n\t\"" : "&<>\r\n\t'");
}

std::string spell_attribute(std::string_view name, std::string_view value) {
    return fmt::format(" {}=\"{}\"", name, escape_xml_value(value, '"'));
}

std::string spell_leaf(std::string_view name, std::string_view attributes, std::string_view text) {
    return fmt::format("<{0}{1}>{2}</{0}>", name, attributes, escape_xml_text(text));
}

std::string spell_block(std::string_view name, std::string_view attributes, std::span<const std::string> children,
                        const Indent& indent) {
    std::string content;
    for (const std::string& child : children) {
        content += indent.deeper().lead + child;
    }
    return fmt::format("<{0}{1}>{2}{3}</{0}>", name, attributes, content, indent.lead);
}

std::string mend_xml(std::string xml) {
    declare_utf8(xml);
    return escape_bare_ampersands(xml);
}

} // namespace verbena
