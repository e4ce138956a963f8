#include "writers/open_sources.h"

#include "corpus/text_marks.h"
#include "corpus/webnlg_xml.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

std::size_t offset_in_file(const Entry& entry) {
    return entry.provenance.origins.front().offset;
}

const XmlElement* element_at(const XmlElement& parent, const char* place) {
    const auto after = std::ranges::upper_bound(parent.children, place, {},
                                                [](const XmlElement& child) { return child.markup.data(); });
    const XmlElement& holder = parent.children.at(static_cast<std::size_t>(after - parent.children.begin()) - 1);
    return holder.markup.data() == place ? &holder : element_at(holder, place);
}

} // namespace

const FileVersion& fullest_of(std::span<const FileVersion> versions) {
    return *std::ranges::max_element(versions, {},
                                     [](const FileVersion& version) { return version.element().markup.size(); });
}

std::vector<FileVersion> OpenSources::versions_of(const Entry& entry) {
    std::vector<FileVersion> versions;
    for (const Origin& origin : entry.provenance.origins) {
        if (origin.file == nullptr) {
            continue;
        }
        const OpenSource& source = open(origin.file);
        const auto found = std::ranges::lower_bound(source.entries, origin.offset, {}, offset_in_file);
        if (found != source.entries.end() && offset_in_file(*found) == origin.offset) {
            versions.push_back(
                {.source = &source, .position = static_cast<std::size_t>(found - source.entries.begin())});
        }
    }
    return versions;
}

const OpenSource& OpenSources::open(const std::shared_ptr<const SourceFile>& file) {
    const auto [known, is_new] = sources_.try_emplace(file->id);
    OpenSource& source = known->second;
    if (!is_new) {
        return source;
    }
    source.file = file;
    source.text = text_of(*file);
    source.entries = parse_webnlg_xml(source.text, file->path, file->subset);
    source.document = outline_xml(source.text);
    for (Entry& entry : source.entries) {
        source.elements.push_back(element_at(source.document, &source.text[offset_in_file(entry)]));
        for (Text& text : entry.texts) {
            text.language = file->language.empty() ? text.language : file->language;
        }
    }
    return source;
}

std::set<std::string> unknown_markup_in(const XmlElement& entry) {
    static const std::set<std::string_view> elements{
        "originaltripleset", "modifiedtripleset", "otriple", "mtriple", "lex", "text",
        "dbpedialinks",      "dbpedialink",       "links",   "link"};
    static const std::set<std::string_view> attributes{"category", "eid",    "shape",       "shape_type", "shape-type",
                                                       "size",     "subset", "familiarity", "comment",    "lang",
                                                       "xml:lang", "lid",    "file_order",  "xml:space",  "direction"};

    std::set<std::string> unknown;
    for (const XmlAttribute& attribute : entry.attributes) {
        if (!attributes.contains(attribute.name) && std::ranges::count(text_mark_names, attribute.name) == 0) {
            unknown.emplace(attribute.name);
        }
    }
    for (const XmlElement& child : entry.children) {
        if (elements.contains(child.name)) {
            unknown.merge(unknown_markup_in(child));
        } else {
            unknown.insert(fmt::format("<{}>", child.name));
        }
    }
    return unknown;
}

} // namespace verbena
