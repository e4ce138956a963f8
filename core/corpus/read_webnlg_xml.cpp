#include "base/error.h"
#include "corpus/entry_ids.h"
#include "corpus/subset_names.h"
#include "corpus/webnlg_xml.h"
#include "text/language.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <pugixml.hpp>

#include <map>

namespace verbena {
namespace {

/// All the text below `element`: comments, CDATA and inline markup cut it into several nodes.
std::string text_below(pugi::xml_node element) {
    struct Collector : pugi::xml_tree_walker {
        std::string text;

        bool for_each(pugi::xml_node& node) override {
            text += node.value();
            return true;
        }
    };
    Collector collector;
    element.traverse(collector);
    return std::move(collector.text);
}

/// Only XML's own white space is layout. A no-break space is part of the text.
void strip_layout(std::string& text) {
    constexpr std::string_view layout = " \t\r\n";
    text.erase(text.find_last_not_of(layout) + 1);
    text.erase(0, text.find_first_not_of(layout));
}

class XmlReader {
public:
    XmlReader(std::string_view bytes, fs::path file, Subset subset)
        : bytes_(bytes), file_(std::move(file)), subset_(subset) {}

    Corpus read() {
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
        if (result.status == pugi::status_no_document_element) {
            throw Error(phrase("%1 holds no XML; choose a WebNLG XML file."), file_);
        }
        if (!result) {
            throw Error(phrase("%1, line %2: the XML is not well-formed (%3); correct it there or just above."), file_,
                        line_at(result.offset), to_lower(result.description()));
        }

        Corpus corpus;
        EntryIds ids;
        for (const pugi::xml_node root : document.children()) {
            if (std::string_view(root.name()) != "benchmark") {
                throw Error(phrase("%1, line %2: this is not a WebNLG file, which starts with <benchmark>, not <%3>."),
                            file_, line_at(root.offset_debug()), root.name());
            }
            for (const pugi::xml_node entries : root.children("entries")) {
                for (const pugi::xml_node element : entries.children("entry")) {
                    Entry& entry = corpus.emplace_back(read_entry(element));
                    entry.id = ids.claim(natural_id(entry));
                }
            }
        }
        if (corpus.empty()) {
            throw Error(phrase("%1, line %2: <benchmark> holds no <entries> with an <entry> in them."), file_,
                        line_at(document.first_child().offset_debug()));
        }
        return corpus;
    }

private:
    Entry read_entry(pugi::xml_node element) {
        Entry entry;
        entry.eid = element.attribute("eid").value();
        entry.category = element.attribute("category").value();
        entry.shape = element.attribute("shape").value();
        entry.shape_type = element.attribute("shape_type").as_string(element.attribute("shape-type").value());
        entry.subset = enum_named<Subset>(element.attribute("subset").value()).value_or(subset_);
        for (const pugi::xml_node child : element.children()) {
            const std::string_view name = child.name();
            if (name == "lex") {
                const Text& text = entry.texts.emplace_back(read_lex(child));
                if (const pugi::xml_attribute place = child.attribute("file_order")) {
                    entry.file_order[text.language] = place.as_ullong();
                }
            } else if (name == "modifiedtripleset") {
                read_triples(child, entry.triples);
            } else if (name == "originaltripleset") {
                read_triples(child, entry.original_triple_sets.emplace_back());
            } else if (name == "dbpedialinks") {
                read_links(child, entry.dbpedia_links);
            } else if (name == "links") {
                read_links(child, entry.links);
            }
        }
        if (entry.triples.empty()) {
            refuse_without_triples(element);
        }
        return entry;
    }

    [[noreturn]] void refuse_without_triples(pugi::xml_node entry) const {
        const std::size_t line = line_at(entry.offset_debug());
        if (!entry.child("generatedtripleset").empty()) {
            throw Error(phrase("%1, line %2: the entry has no input triples, because this is the output of a "
                               "text-to-RDF system; choose a corpus instead."),
                        file_, line);
        }
        throw Error(phrase("%1, line %2: the entry has no triples; give it a <modifiedtripleset> or remove it."), file_,
                    line);
    }

    /// Any element counts, since some releases put <otriple> where <mtriple> belongs.
    void read_triples(pugi::xml_node set, std::vector<Triple>& triples) const {
        for (const pugi::xml_node child : set.children()) {
            if (child.type() == pugi::node_element) {
                triples.push_back(read_triple(child));
            }
        }
    }

    void read_links(pugi::xml_node list, std::vector<Link>& links) const {
        for (const pugi::xml_node child : list.children()) {
            if (child.type() == pugi::node_element) {
                links.push_back({.triple = read_triple(child), .direction = child.attribute("direction").value()});
            }
        }
    }

    Triple read_triple(pugi::xml_node element) const {
        const std::string text = text_below(element);
        std::optional<Triple> triple = parse_triple(text);
        if (!triple) {
            throw Error(phrase("%1, line %2: \"%3\" is not a triple; write it as subject | predicate | object."), file_,
                        line_at(element.offset_debug()), trim(text));
        }
        return std::move(*triple);
    }

    Text read_lex(pugi::xml_node lex) {
        // Enriched WebNLG has the text in an element of its own, beside its annotations.
        const pugi::xml_node nested = lex.child("text");
        std::string content = text_below(nested.empty() ? lex : nested);
        if (std::string_view(lex.attribute("xml:space").value()) != "preserve") {
            strip_layout(content);
        }
        return {.language = language_of(lex.attribute("lang").as_string(lex.attribute("xml:lang").value())),
                .content = std::move(content),
                .lid = lex.attribute("lid").value(),
                .comment = lex.attribute("comment").value()};
    }

    const std::string& language_of(const std::string& tag) {
        const auto [known, is_new] = languages_.try_emplace(tag);
        if (is_new) {
            known->second = is_blank(tag) ? "en" : canonical_language(tag);
        }
        return known->second;
    }

    std::size_t line_at(std::ptrdiff_t offset) const {
        return line_number_at(bytes_, static_cast<std::size_t>(offset));
    }

    std::string_view bytes_;
    fs::path file_;
    Subset subset_;
    std::map<std::string, std::string> languages_;
};

} // namespace

Corpus parse_webnlg_xml(std::string_view bytes, const fs::path& file, std::optional<Subset> subset) {
    return XmlReader(bytes, file, subset ? *subset : subset_of_file(file)).read();
}

} // namespace verbena
