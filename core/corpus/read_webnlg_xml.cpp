#include "base/error.h"
#include "corpus/entry_ids.h"
#include "corpus/entry_limits.h"
#include "corpus/language_tags.h"
#include "corpus/subset_names.h"
#include "corpus/text_marks.h"
#include "corpus/webnlg_xml.h"
#include "corpus/xml_checks.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <pugixml.hpp>

#include <algorithm>

namespace verbena {
namespace {

std::string join_text_below(pugi::xml_node element) {
    struct Collector : pugi::xml_tree_walker {
        std::string text;

        bool for_each(pugi::xml_node& node) override {
            text += node.value();
            return true;
        }
    };
    Collector collector;
    collector.text = element.value();
    element.traverse(collector);
    return std::move(collector.text);
}

/// Only XML's own white space is layout. A no-break space is part of the text.
std::string_view without_layout(std::string_view text) {
    const auto is_layout = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; };
    while (!text.empty() && is_layout(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_layout(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Listing them first tells how much room their values need.
void list_elements(pugi::xml_node parent, std::vector<pugi::xml_node>& elements) {
    elements.clear();
    for (pugi::xml_node child = parent.first_child(); !child.empty(); child = child.next_sibling()) {
        if (child.type() == pugi::node_element) {
            elements.push_back(child);
        }
    }
}

/// The values of `element`'s attributes with these names, found in one pass. An absent one has no data.
template <std::size_t Count>
std::array<std::string_view, Count> attributes_of(pugi::xml_node element,
                                                  const std::array<std::string_view, Count>& names) {
    std::array<std::string_view, Count> values;
    for (pugi::xml_attribute attribute = element.last_attribute(); !attribute.empty();
         attribute = attribute.previous_attribute()) {
        if (const auto name = std::ranges::find(names, std::string_view(attribute.name())); name != names.end()) {
            values.at(static_cast<std::size_t>(name - names.begin())) = attribute.value();
        }
    }
    return values;
}

std::string_view present_one(std::string_view preferred, std::string_view other) {
    return preferred.data() != nullptr ? preferred : other;
}

class XmlReader {
public:
    XmlReader(std::string_view bytes, fs::path file, Subset subset)
        : bytes_(bytes), file_(std::move(file)), subset_(subset) {}

    Corpus read() {
        Corpus corpus = read_document(Gaps::dropped);
        // Between inline elements, a gap is a space of the text.
        return has_inline_markup_ ? read_document(Gaps::kept) : std::move(corpus);
    }

private:
    Corpus read_document(Gaps gaps) {
        const pugi::xml_document document = parse_checked_xml(bytes_, file_, gaps);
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

    /// Valid until the next call. Comments, CDATA and inline elements cut a text into several nodes.
    std::string_view text_below(pugi::xml_node element) {
        const pugi::xml_node first = element.first_child();
        if (first.empty()) {
            return element.value();
        }
        if (*element.value() == '\0' && first.type() == pugi::node_pcdata && first.next_sibling().empty()) {
            return first.value();
        }
        has_inline_markup_ = true;
        joined_ = join_text_below(element);
        return joined_;
    }

    Entry read_entry(pugi::xml_node element) {
        static constexpr auto names = std::to_array<std::string_view>(
            {"eid", "category", "shape", "shape_type", "shape-type", "subset", "familiarity"});
        const auto [eid, category, shape, shape_type, dashed_shape_type, subset, familiarity] =
            attributes_of(element, names);
        Entry entry{.eid = std::string(eid),
                    .category = std::string(category),
                    .shape = std::string(shape),
                    .shape_type = std::string(present_one(shape_type, dashed_shape_type)),
                    .subset = enum_named<Subset>(subset).value_or(subset_),
                    .familiarity = enum_named<Familiarity>(familiarity).value_or(Familiarity::unknown)};
        // The library gives the offset of the name.
        entry.provenance.origins.push_back({.offset = static_cast<std::size_t>(element.offset_debug()) - 1});
        list_elements(element, parts_);
        entry.texts.reserve(
            static_cast<std::size_t>(std::ranges::count(parts_, std::string_view("lex"), &pugi::xml_node::name)));
        for (const pugi::xml_node child : parts_) {
            const std::string_view name = child.name();
            if (name == "lex") {
                read_lex(child, entry);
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
        if (const std::optional<Message> limit = exceeded_limit(entry)) {
            throw Error(phrase("%1, line %2: %3"), file_, line_at(element.offset_debug()), *limit);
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
    void read_triples(pugi::xml_node set, std::vector<Triple>& triples) {
        list_elements(set, items_);
        if (triples.empty()) {
            triples.reserve(items_.size());
        }
        for (const pugi::xml_node item : items_) {
            triples.push_back(read_triple(item));
        }
    }

    void read_links(pugi::xml_node list, std::vector<Link>& links) {
        list_elements(list, items_);
        for (const pugi::xml_node item : items_) {
            links.push_back({.triple = read_triple(item), .direction = item.attribute("direction").value()});
        }
    }

    Triple read_triple(pugi::xml_node element) {
        const std::string_view text = text_below(element);
        std::optional<Triple> triple = parse_triple(text);
        if (!triple) {
            throw Error(phrase("%1, line %2: \"%3\" is not a triple; write it as subject | predicate | object."), file_,
                        line_at(element.offset_debug()), trim(text));
        }
        return std::move(*triple);
    }

    void read_lex(pugi::xml_node lex, Entry& entry) {
        static constexpr auto names = std::to_array<std::string_view>(
            {"comment", "lid", "lang", "xml:lang", "xml:space", "file_order", text_mark_names[0], text_mark_names[1],
             text_mark_names[2], text_mark_names[3]});
        const auto [comment, lid, language, xml_language, space, file_order, layer, source, corrects, rejected] =
            attributes_of(lex, names);
        // Enriched WebNLG has the text in an element of its own, beside its annotations.
        const pugi::xml_node nested = lex.child("text");
        const std::string_view content = text_below(nested.empty() ? lex : nested);
        Text& text = entry.texts.emplace_back(
            Text{.language = tags_.canonical(present_one(language, xml_language)),
                 .content = std::string(space == "preserve" ? content : without_layout(content)),
                 .lid = std::string(lid),
                 .comment = std::string(comment)});
        if (!file_order.empty()) {
            entry.file_order[text.language] = lex.attribute("file_order").as_ullong();
        }
        try {
            set_marks(text, {layer, source, corrects, rejected});
        } catch (const Error& error) {
            throw Error(phrase("%1, line %2: %3"), file_, line_at(lex.offset_debug()), error.message());
        }
    }

    std::size_t line_at(std::ptrdiff_t offset) const {
        return line_number_at(bytes_, static_cast<std::size_t>(offset));
    }

    std::string_view bytes_;
    fs::path file_;
    Subset subset_;
    LanguageTags tags_;
    bool has_inline_markup_ = false;
    /// Room that every entry uses again.
    std::vector<pugi::xml_node> parts_;
    std::vector<pugi::xml_node> items_;
    std::string joined_;
};

} // namespace

Corpus parse_webnlg_xml(std::string_view bytes, const fs::path& file, std::optional<Subset> subset) {
    return XmlReader(bytes, file, subset ? *subset : subset_of_file(file)).read();
}

} // namespace verbena
