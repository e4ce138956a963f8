#include "writers/entry_markup.h"

#include "corpus/text_marks.h"
#include "text/unicode.h"
#include "writers/pairing.h"
#include "writers/xml_patch.h"

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

using Elements = std::vector<const XmlElement*>;

struct LinkTags {
    std::string_view list;
    std::string_view link;
    std::vector<Link> Entry::* links = nullptr;
};
constexpr std::array link_tags{LinkTags{.list = "dbpedialinks", .link = "dbpedialink", .links = &Entry::dbpedia_links},
                               LinkTags{.list = "links", .link = "link", .links = &Entry::links}};

bool has_margins(const Text& text) {
    return trim(text.content).size() != text.content.size();
}

/// Empty if the entry has none in that language.
std::string file_order_of(const Entry& entry, const std::string& language) {
    const auto place = entry.file_order.find(language);
    return place != entry.file_order.end() ? std::to_string(place->second) : "";
}

std::string spell_triples(std::string_view set, std::string_view name, std::span<const Triple> triples,
                          const Indent& indent) {
    std::vector<std::string> children;
    for (const Triple& triple : triples) {
        children.push_back(spell_leaf(name, "", to_text(triple)));
    }
    return spell_block(set, "", children, indent);
}

std::string spell_link(const LinkTags& tags, const Link& link) {
    return spell_leaf(tags.link, spell_attribute("direction", link.direction), to_text(link.triple));
}

std::string spell_links(const LinkTags& tags, const Entry& entry, const Indent& indent) {
    std::vector<std::string> children;
    for (const Link& link : entry.*tags.links) {
        children.push_back(spell_link(tags, link));
    }
    return spell_block(tags.list, "", children, indent);
}

std::string spell_lex(const Text& text, const Entry& entry, const EntrySetting& setting) {
    std::string attributes = spell_attribute("comment", text.comment) +
                             spell_attribute("lang", text.language != setting.language ? text.language : "") +
                             spell_attribute("lid", text.lid);
    const TextMarks marks = marks_of(text);
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        if (!marks.at(mark).empty()) {
            attributes += spell_attribute(text_mark_names.at(mark), marks.at(mark));
        }
    }
    if (const std::string place = file_order_of(entry, text.language); !place.empty()) {
        attributes += spell_attribute("file_order", place);
    }
    if (has_margins(text)) {
        attributes += spell_attribute("xml:space", "preserve");
    }
    return spell_leaf("lex", attributes, text.content);
}

Elements children_of_all(const Elements& parents) {
    Elements children;
    for (const XmlElement* parent : parents) {
        for (const XmlElement& child : parent->children) {
            children.push_back(&child);
        }
    }
    return children;
}

/// `usual`, unless `element` has only the `other` spelling.
std::string_view attribute_spelling(const XmlElement& element, std::string_view usual, std::string_view other) {
    return element.attribute(usual) == nullptr && element.attribute(other) != nullptr ? other : usual;
}

/// `revise` changes the patch of an item's old element, and `spell` gives the markup of a new item.
template <typename Item>
void revise_list(XmlPatch& patch, const Elements& elements, const std::vector<Item>& was, const std::vector<Item>& now,
                 const ListPlace& place, const auto& revise, const auto& spell) {
    const Pairing pairing = pair_up(was, now);
    std::vector<ListItem> items;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (const std::optional<std::size_t> old = pairing[index]) {
            const XmlElement* element = elements.at(*old);
            XmlPatch item(element->markup);
            revise(item, *element, was[*old], now[index]);
            items.push_back({.was = element, .markup = std::move(item).result()});
        } else {
            items.push_back({.markup = spell(now[index])});
        }
    }
    patch.set_list(elements, std::move(items), place);
}

void revise_marks(XmlPatch& patch, const XmlElement& lex, const TextMarks& was, const TextMarks& now) {
    for (std::size_t mark = 0; mark < now.size(); ++mark) {
        if (was.at(mark) == now.at(mark)) {
            continue;
        }
        if (now.at(mark).empty()) {
            patch.remove_attribute(lex, text_mark_names.at(mark));
        } else {
            patch.set_attribute(lex, text_mark_names.at(mark), now.at(mark));
        }
    }
}

class EntryReviser {
public:
    EntryReviser(const FileVersion& version, const Entry& now, const EntrySetting& setting)
        : element_(version.element()),
          was_(version.entry()),
          now_(now),
          setting_(setting),
          indent_(indent_of(element_)),
          patch_(element_.markup),
          must_name_language_(!version.source->file->language.empty() && setting.language.empty()) {}

    RevisedEntry revise(std::span<const XmlAttribute> namespaces) && {
        revise_attributes();
        for (const XmlAttribute& declaration : namespaces) {
            if (element_.attribute(declaration.name) == nullptr) {
                patch_.set_attribute(element_, declaration.name, declaration.value);
            }
        }
        revise_original_sets();
        revise_triples(patch_, element_.children_named("modifiedtripleset"), "mtriple", was_.triples, now_.triples);
        revise_texts();
        for (const LinkTags& tags : link_tags) {
            revise_links(tags);
        }
        return {.markup = std::move(patch_).result(), .lost_inline_markup = lost_inline_markup_};
    }

private:
    void revise_required(XmlPatch& patch, const XmlElement& element, std::string_view name, std::string_view was,
                         std::string_view now) const {
        if (was != now || (setting_.completes && element.attribute(name) == nullptr)) {
            patch.set_attribute(element, name, now);
        }
    }

    void revise_attributes() {
        revise_required(patch_, element_, "category", was_.category, now_.category);
        revise_required(patch_, element_, "eid", was_.eid, now_.eid);
        revise_required(patch_, element_, "shape", was_.shape, now_.shape);
        revise_required(patch_, element_,
                        setting_.completes ? "shape_type" : attribute_spelling(element_, "shape_type", "shape-type"),
                        was_.shape_type, now_.shape_type);
        revise_required(patch_, element_, "size", std::to_string(was_.triples.size()),
                        std::to_string(now_.triples.size()));
        const XmlAttribute* subset = element_.attribute("subset");
        const bool states_subset = subset != nullptr && enum_named<Subset>(subset->value).has_value();
        if (now_.subset != (states_subset ? was_.subset : setting_.subset)) {
            patch_.set_attribute(element_, "subset", name_of(now_.subset));
        }
        if (now_.familiarity != was_.familiarity) {
            patch_.set_attribute(element_, "familiarity", name_of(now_.familiarity));
        }
    }

    void revise_original_sets() {
        revise_list(
            patch_, element_.children_named("originaltripleset"), was_.original_triple_sets, now_.original_triple_sets,
            {.parent = &element_, .parent_indent = indent_},
            [this](XmlPatch& patch, const XmlElement& set, const std::vector<Triple>& was,
                   const std::vector<Triple>& now) { revise_triples(patch, {&set}, "otriple", was, now); },
            [this](const std::vector<Triple>& triples) {
                return spell_triples("originaltripleset", "otriple", triples, indent_.deeper());
            });
    }

    void revise_triples(XmlPatch& patch, const Elements& sets, std::string_view usual_name,
                        const std::vector<Triple>& was, const std::vector<Triple>& now) {
        if (was == now) {
            return;
        }
        const Elements elements = children_of_all(sets);
        const std::string_view name = elements.empty() ? usual_name : elements.front()->name;
        revise_list(patch, elements, was, now, {.parent = sets.at(0), .parent_indent = indent_.deeper()},
                    std::bind_front(&EntryReviser::revise_triple, this),
                    [name](const Triple& triple) { return spell_leaf(name, "", to_text(triple)); });
    }

    void revise_triple(XmlPatch& patch, const XmlElement& element, const Triple& was, const Triple& now) {
        if (was != now) {
            set_text(patch, element, to_text(now), XmlPatch::Margins::keep);
        }
    }

    void revise_texts() {
        const Elements sets = element_.children_named("modifiedtripleset");
        revise_list(patch_, element_.children_named("lex"), was_.texts, now_.texts,
                    {.parent = &element_, .after = sets.at(sets.size() - 1), .parent_indent = indent_},
                    std::bind_front(&EntryReviser::revise_lex, this),
                    [this](const Text& text) { return spell_lex(text, now_, setting_); });
    }

    void revise_lex(XmlPatch& patch, const XmlElement& lex, const Text& was, const Text& now) {
        if (was.comment != now.comment) {
            patch.set_attribute(lex, "comment", now.comment);
        }
        if (was.language != now.language || must_name_language_) {
            patch.set_attribute(lex, attribute_spelling(lex, "lang", "xml:lang"), now.language);
        }
        revise_required(patch, lex, "lid", was.lid, now.lid);
        revise_marks(patch, lex, marks_of(was), marks_of(now));
        if (const std::string place = file_order_of(now_, now.language); place.empty()) {
            patch.remove_attribute(lex, "file_order");
        } else if (was.language != now.language || place != file_order_of(was_, was.language)) {
            patch.set_attribute(lex, "file_order", place);
        }
        if (was.content != now.content) {
            revise_content(patch, lex, now);
        }
    }

    void revise_content(XmlPatch& patch, const XmlElement& lex, const Text& text) {
        const XmlAttribute* space = lex.attribute("xml:space");
        const bool preserves = has_margins(text) || (space != nullptr && space->value == "preserve");
        if (preserves) {
            patch.set_attribute(lex, "xml:space", "preserve");
        }
        const Elements nested = lex.children_named("text");
        set_text(patch, nested.empty() ? lex : *nested.front(), text.content,
                 preserves ? XmlPatch::Margins::drop : XmlPatch::Margins::keep);
    }

    void revise_links(const LinkTags& tags) {
        if (was_.*tags.links == now_.*tags.links) {
            return;
        }
        const Elements lists = element_.children_named(tags.list);
        if (lists.empty()) {
            patch_.set_list({}, {{.markup = spell_links(tags, now_, indent_.deeper())}},
                            {.parent = &element_, .after = &element_.children.back(), .parent_indent = indent_});
            return;
        }
        revise_list(
            patch_, children_of_all(lists), was_.*tags.links, now_.*tags.links,
            {.parent = lists.front(), .parent_indent = indent_.deeper()},
            [this](XmlPatch& patch, const XmlElement& element, const Link& was, const Link& now) {
                if (was.direction != now.direction) {
                    patch.set_attribute(element, "direction", now.direction);
                }
                revise_triple(patch, element, was.triple, now.triple);
            },
            [&tags](const Link& link) { return spell_link(tags, link); });
    }

    void set_text(XmlPatch& patch, const XmlElement& element, std::string_view text, XmlPatch::Margins margins) {
        lost_inline_markup_ |= replace_all(element.content, "<![CDATA[", "").find('<') != std::string::npos;
        patch.set_text(element, text, margins);
    }

    const XmlElement& element_;
    const Entry& was_;
    const Entry& now_;
    const EntrySetting& setting_;
    Indent indent_;
    XmlPatch patch_;
    bool must_name_language_;
    bool lost_inline_markup_ = false;
};

} // namespace

std::string spell_entry(const Entry& entry, const EntrySetting& setting) {
    std::string attributes = spell_attribute("category", entry.category) + spell_attribute("eid", entry.eid) +
                             spell_attribute("shape", entry.shape) + spell_attribute("shape_type", entry.shape_type) +
                             spell_attribute("size", std::to_string(entry.triples.size()));
    if (entry.subset != setting.subset) {
        attributes += spell_attribute("subset", name_of(entry.subset));
    }
    if (entry.familiarity != Familiarity::unknown) {
        attributes += spell_attribute("familiarity", name_of(entry.familiarity));
    }

    const Indent inner = setting.indent.deeper();
    std::vector<std::string> children;
    children.reserve(entry.original_triple_sets.size() + 1 + entry.texts.size() + link_tags.size());
    for (const std::vector<Triple>& triples : entry.original_triple_sets) {
        children.push_back(spell_triples("originaltripleset", "otriple", triples, inner));
    }
    children.push_back(spell_triples("modifiedtripleset", "mtriple", entry.triples, inner));
    for (const Text& text : entry.texts) {
        children.push_back(spell_lex(text, entry, setting));
    }
    for (const LinkTags& tags : link_tags) {
        if (!(entry.*tags.links).empty()) {
            children.push_back(spell_links(tags, entry, inner));
        }
    }
    return spell_block("entry", attributes, children, setting.indent);
}

RevisedEntry revise_entry(const FileVersion& version, const Entry& entry, const EntrySetting& setting,
                          std::span<const XmlAttribute> namespaces) {
    return EntryReviser(version, entry, setting).revise(namespaces);
}

} // namespace verbena
