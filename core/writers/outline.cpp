#include "writers/outline.h"

#include <pugixml.hpp>

#include <algorithm>
#include <cstring>
#include <string>

namespace verbena {
namespace {

/// Parsed in place and without any decoding, the library's strings lie where they lie in the text.
class Outliner {
public:
    explicit Outliner(std::string_view xml) : xml_(xml), buffer_(xml) {
        constexpr unsigned every_node =
            pugi::parse_cdata | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata;
        document_.load_buffer_inplace(buffer_.data(), buffer_.size(), every_node, pugi::encoding_utf8);
    }

    XmlElement outline() const {
        // benchmark, entries, entry, lex, text
        constexpr int levels = 5;
        return {.markup = xml_, .content = xml_, .children = children_of(document_.root(), levels)};
    }

private:
    std::vector<XmlElement> children_of(pugi::xml_node parent, int levels) const {
        std::vector<XmlElement> children;
        for (const pugi::xml_node child : parent.children()) {
            if (levels > 0 && child.type() == pugi::node_element) {
                children.push_back(element_of(child));
                children.back().children = children_of(child, levels - 1);
            }
        }
        return children;
    }

    XmlElement element_of(pugi::xml_node node) const {
        const std::size_t begin = offset_of(node.name()) - 1;
        const std::size_t end = end_of(node);
        XmlElement element{.name = view_of(node.name()),
                           .markup = between(begin, end),
                           .lead = lead_before(begin),
                           .trail = trail_after(end)};
        element.content = element.is_self_closing() ? between(end - 2, end - 2)
                                                    : between(start_tag_end(node), xml_.rfind('<', end - 1));
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.attributes.push_back({.name = view_of(attribute.name()), .value = view_of(attribute.value())});
        }
        return element;
    }

    std::size_t start_tag_end(pugi::xml_node element) const {
        const pugi::xml_attribute last = element.last_attribute();
        return xml_.find('>', offset_after(last.empty() ? element.name() : last.value())) + 1;
    }

    /// The end of the innermost last node, and then one end tag for each level above it.
    std::size_t end_of(pugi::xml_node node) const {
        std::size_t open_tags = 0;
        for (; !node.last_child().empty(); node = node.last_child()) {
            ++open_tags;
        }
        std::size_t end = 0;
        if (node.type() == pugi::node_element) {
            end = start_tag_end(node);
            open_tags += xml_[end - 2] == '/' ? 0 : 1;
        } else if (node.type() == pugi::node_pi) {
            end = xml_.find("?>", offset_after(node.name())) + 2;
        } else {
            // Comments and CDATA both end in three characters.
            end = offset_after(node.value()) + (node.type() == pugi::node_pcdata ? 0 : 3);
        }
        for (; open_tags > 0; --open_tags) {
            end = xml_.find('>', end) + 1;
        }
        return end;
    }

    std::string_view lead_before(std::size_t begin) const {
        std::string_view before = xml_.substr(0, xml_.substr(0, begin).find_last_not_of(" \t") + 1);
        for (const char line_break : {'\n', '\r'}) {
            before.remove_suffix(before.ends_with(line_break) ? 1 : 0);
        }
        return between(before.size(), begin);
    }

    std::string_view trail_after(std::size_t end) const {
        std::size_t next = xml_.find_first_not_of(" \t", end);
        while (next != std::string_view::npos && xml_.substr(next).starts_with("<!--")) {
            next = xml_.find_first_not_of(" \t", xml_.find("-->", next + 4) + 3);
        }
        const bool ends_line = next != std::string_view::npos && (xml_[next] == '\n' || xml_[next] == '\r');
        return between(end, ends_line ? next : end);
    }

    std::size_t offset_of(const char* parsed) const { return static_cast<std::size_t>(parsed - buffer_.data()); }
    std::size_t offset_after(const char* parsed) const { return offset_of(parsed) + std::strlen(parsed); }
    std::string_view view_of(const char* parsed) const { return between(offset_of(parsed), offset_after(parsed)); }
    std::string_view between(std::size_t begin, std::size_t end) const { return xml_.substr(begin, end - begin); }

    std::string_view xml_;
    std::string buffer_;
    pugi::xml_document document_;
};

} // namespace

const XmlAttribute* XmlElement::attribute(std::string_view attribute_name) const {
    const auto found = std::ranges::find(attributes, attribute_name, &XmlAttribute::name);
    return found != attributes.end() ? &*found : nullptr;
}

std::vector<const XmlElement*> XmlElement::children_named(std::string_view child_name) const {
    std::vector<const XmlElement*> named;
    for (const XmlElement& child : children) {
        if (child.name == child_name) {
            named.push_back(&child);
        }
    }
    return named;
}

XmlElement outline_xml(std::string_view xml) {
    return Outliner(xml).outline();
}

} // namespace verbena
