#include "writers/xml_patch.h"

#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

constexpr std::string_view xml_space = " \t\r\n";

/// The end of the name or of the attribute that comes before `element.attributes[index]`.
const char* end_before_attribute(const XmlElement& element, std::size_t index) {
    return index == 0 ? element.name.end() : element.attributes[index - 1].value.end() + 1;
}

/// A comment behind an element is about it, and moves with it.
std::string as_line(std::string_view lead, const ListItem& item) {
    return fmt::format("{}{}{}", lead, item.markup, item.was != nullptr ? item.was->trail : "");
}

} // namespace

void XmlPatch::set_attribute(const XmlElement& element, std::string_view name, std::string_view value) {
    if (const XmlAttribute* attribute = element.attribute(name)) {
        const char quote = *attribute->value.end();
        splices_.push_back({.part = attribute->value, .replacement = escape_xml_value(value, quote)});
    } else {
        insert(end_before_attribute(element, element.attributes.size()), spell_attribute(name, value));
    }
}

void XmlPatch::remove_attribute(const XmlElement& element, std::string_view name) {
    if (const XmlAttribute* attribute = element.attribute(name)) {
        const auto index = static_cast<std::size_t>(attribute - element.attributes.data());
        splices_.push_back({.part = {end_before_attribute(element, index), end_before_attribute(element, index + 1)}});
    }
}

void XmlPatch::set_text(const XmlElement& element, std::string_view text, Margins margins) {
    std::string markup = escape_xml_text(text);
    if (element.content.find("&quot;") != std::string_view::npos) {
        markup = replace_all(markup, "\"", "&quot;");
    }
    if (original_.find("\r\n") != std::string_view::npos || element.lead.starts_with("\r\n")) {
        markup = replace_all(markup, "\n", "\r\n");
    }
    const std::size_t first = element.content.find_first_not_of(xml_space);
    if (margins == Margins::drop || first == std::string_view::npos) {
        set_content(element, std::move(markup));
        return;
    }
    const std::size_t last = element.content.find_last_not_of(xml_space);
    splices_.push_back({.part = element.content.substr(first, last + 1 - first), .replacement = std::move(markup)});
}

void XmlPatch::set_list(std::span<const XmlElement* const> elements, std::vector<ListItem> items,
                        const ListPlace& place) {
    if (elements.empty()) {
        start_list(items, place);
        return;
    }
    std::unordered_map<const XmlElement*, std::size_t> positions;
    for (const XmlElement* element : elements) {
        positions.emplace(element, positions.size());
    }
    // Items that still come in the text's order stay where they are. The others are written in between.
    std::size_t next = 0;
    const auto remove_up_to = [&](std::size_t end) {
        for (; next < end; ++next) {
            splices_.push_back({.part = elements[next]->with_lead_and_trail()});
        }
    };
    for (ListItem& item : items) {
        const auto position = positions.find(item.was);
        if (position != positions.end() && position->second >= next) {
            remove_up_to(position->second);
            splices_.push_back({.part = elements[next++]->markup, .replacement = std::move(item.markup)});
        } else if (next == 0) {
            insert(elements.front()->lead.begin(), as_line(elements.front()->lead, item));
        } else {
            insert(elements[next - 1]->trail.end(), as_line(elements[next - 1]->lead, item));
        }
    }
    remove_up_to(elements.size());
}

void XmlPatch::start_list(std::span<const ListItem> items, const ListPlace& place) {
    if (items.empty()) {
        return;
    }
    std::string lines;
    for (const ListItem& item : items) {
        lines += as_line(place.parent_indent.deeper().lead, item);
    }
    if (place.after != nullptr) {
        insert(place.after->trail.end(), std::move(lines));
    } else if (place.parent->content.empty()) {
        set_content(*place.parent, lines + place.parent_indent.lead);
    } else {
        insert(place.parent->content.begin(), std::move(lines));
    }
}

void XmlPatch::insert(const char* place, std::string markup) {
    splices_.push_back({.part = {place, place}, .replacement = std::move(markup)});
}

void XmlPatch::set_content(const XmlElement& element, std::string markup) {
    if (element.is_self_closing()) {
        const char* tag_end = end_before_attribute(element, element.attributes.size());
        splices_.push_back(
            {.part = {tag_end, element.markup.end()}, .replacement = fmt::format(">{}</{}>", markup, element.name)});
    } else {
        splices_.push_back({.part = element.content, .replacement = std::move(markup)});
    }
}

std::string XmlPatch::result() && {
    std::ranges::stable_sort(splices_, {},
                             [](const Splice& splice) { return std::pair(splice.part.begin(), splice.part.end()); });
    std::string patched;
    patched.reserve(original_.size());
    const char* copied = original_.begin();
    for (const Splice& splice : splices_) {
        patched.append(copied, splice.part.begin());
        patched += splice.replacement;
        copied = splice.part.end();
    }
    patched.append(copied, original_.end());
    return patched;
}

} // namespace verbena
