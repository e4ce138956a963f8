#include "base/error.h"
#include "corpus/webnlg_xml.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <ostream>

namespace verbena {
namespace {

/// The library leaves carriage returns bare, and every reader of XML takes those for line breaks.
class ReturnEscaper : public pugi::xml_writer {
public:
    explicit ReturnEscaper(std::ostream& stream) : stream_(stream) {}

    void write(const void* data, std::size_t size) override {
        std::string_view rest(static_cast<const char*>(data), size);
        for (std::size_t found = rest.find('\r'); found != std::string_view::npos; found = rest.find('\r')) {
            stream_ << rest.substr(0, found) << "&#13;";
            rest.remove_prefix(found + 1);
        }
        stream_ << rest;
    }

private:
    std::ostream& stream_;
};

/// Builds one entry's element. `number` is what errors call the entry.
class EntryWriter {
public:
    EntryWriter(pugi::xml_node parent, std::size_t number) : element_(parent.append_child("entry")), number_(number) {}

    void write(const Entry& entry) {
        if (entry.triples.empty()) {
            throw Error(phrase("Entry %1 has no triples, which WebNLG XML requires; add one or remove the entry."),
                        number_);
        }
        set(element_, "category", entry.category);
        set(element_, "eid", entry.eid);
        if (!entry.shape.empty() || !entry.shape_type.empty()) {
            set(element_, "shape", entry.shape);
            set(element_, "shape_type", entry.shape_type);
        }
        set(element_, "size", std::to_string(entry.triples.size()));
        if (entry.subset != Subset::unassigned) {
            set(element_, "subset", std::string(name_of(entry.subset)));
        }

        for (const std::vector<Triple>& triples : entry.original_triple_sets) {
            write_triples("originaltripleset", "otriple", triples);
        }
        write_triples("modifiedtripleset", "mtriple", entry.triples);
        for (const Text& text : entry.texts) {
            write_lex(text, entry);
        }
        write_links("dbpedialinks", "dbpedialink", entry.dbpedia_links);
        write_links("links", "link", entry.links);
    }

private:
    void write_triples(const char* set_name, const char* name, std::span<const Triple> triples) {
        pugi::xml_node parent = element_.append_child(set_name);
        for (const Triple& triple : triples) {
            write_triple(parent.append_child(name), triple);
        }
    }

    void write_links(const char* list_name, const char* name, std::span<const Link> links) {
        if (links.empty()) {
            return;
        }
        pugi::xml_node parent = element_.append_child(list_name);
        for (const Link& link : links) {
            const pugi::xml_node child = parent.append_child(name);
            set(child, "direction", link.direction);
            write_triple(child, link.triple);
        }
    }

    void write_triple(pugi::xml_node node, const Triple& triple) const {
        if ((triple.subject + triple.predicate).find('|') != std::string::npos) {
            throw Error(phrase("Entry %1 has a bar in the subject or predicate of \"%2\", which WebNLG XML cannot "
                               "hold; remove the bar."),
                        number_, to_text(triple));
        }
        node.text().set(checked(to_text(triple)));
    }

    void write_lex(const Text& text, const Entry& entry) {
        const pugi::xml_node lex = element_.append_child("lex");
        set(lex, "comment", text.comment);
        set(lex, "lang", text.language);
        set(lex, "lid", text.lid);
        if (const auto place = entry.file_order.find(text.language); place != entry.file_order.end()) {
            set(lex, "file_order", std::to_string(place->second));
        }
        if (trim(text.content).size() != text.content.size()) {
            set(lex, "xml:space", "preserve");
        }
        lex.text().set(checked(text.content));
    }

    void set(pugi::xml_node node, const char* name, const std::string& value) const {
        node.append_attribute(name).set_value(checked(value));
    }

    const char* checked(const std::string& text) const {
        const auto control = std::ranges::find_if(
            text, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
        if (control != text.end()) {
            throw Error(phrase("Entry %1 has the control character %2, which XML cannot hold; remove it."), number_,
                        fmt::format("U+{:04X}", static_cast<int>(*control)));
        }
        return text.c_str();
    }

    pugi::xml_node element_;
    std::size_t number_;
};

} // namespace

void write_webnlg_xml(std::ostream& stream, std::span<const Entry> entries) {
    constexpr unsigned depth = 2;
    stream << "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<benchmark>\n  <entries>\n";
    ReturnEscaper escaper(stream);
    std::size_t number = 0;
    for (const Entry& entry : entries) {
        const pugi::xml_document document;
        EntryWriter(document.root(), ++number).write(entry);
        document.print(escaper, "  ", pugi::format_indent, pugi::encoding_utf8, depth);
    }
    stream << "  </entries>\n</benchmark>\n";
}

} // namespace verbena
