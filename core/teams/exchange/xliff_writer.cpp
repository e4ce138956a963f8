#include "corpus/text_sources.h"
#include "teams/exchange/xliff.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace verbena {
namespace {

using XliffAttributes = std::initializer_list<std::pair<const char*, std::string_view>>;

/// Leaves out attributes that are empty.
pugi::xml_node add_element(pugi::xml_node parent, const char* name, XliffAttributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) {
            element.append_attribute(key) = std::string(value).c_str();
        }
    }
    return element;
}

void add_notes(pugi::xml_node parent, const HandoutRow& row) {
    for (const auto& [label, lines] :
         {std::pair(triples_note, &row.triples), {glossary_note, &row.terms}, {comments_note, &row.comments}}) {
        if (!lines->empty() || label == triples_note) {
            add_element(parent, "note").text() = fmt::format("{}\n{}", label, *lines).c_str();
        }
    }
}

/// Tools pass over a unit without a source.
const std::string& source_of(const HandoutRow& row) {
    return row.english.empty() ? row.triples : row.english;
}

void write_version_one(pugi::xml_node document, const Handout& handout) {
    constexpr std::array states{"needs-review-translation", "needs-translation", "signed-off", "x-rejected"};
    const pugi::xml_node root =
        add_element(document, "xliff", {{"version", "1.2"}, {"xmlns", "urn:oasis:names:tc:xliff:document:1.2"}});
    const pugi::xml_node file = add_element(root, "file",
                                            {{"original", fmt::format("batch-{}", handout.card.number)},
                                             {"datatype", "plaintext"},
                                             {"source-language", source_language},
                                             {"target-language", handout.card.language}});
    if (!handout.card.instructions.empty()) {
        add_element(add_element(file, "header"), "note").text() = handout.card.instructions.c_str();
    }
    const pugi::xml_node body = add_element(file, "body");
    for (const HandoutRow& row : handout.rows) {
        const std::string_view approved = row.verdict == ReviewVerdict::approved ? "yes" : "";
        const pugi::xml_node unit =
            add_element(body, "trans-unit", {{"id", row.id}, {"approved", approved}, {"xml:space", "preserve"}});
        add_element(unit, "source").text() = source_of(row).c_str();
        add_element(unit, "target", {{"state", states.at(static_cast<std::size_t>(row.verdict))}}).text() =
            row.words.c_str();
        add_notes(unit, row);
    }
}

void write_version_two(pugi::xml_node document, const Handout& handout) {
    constexpr std::array sub_states{"", "verbena:needs-work", "", "verbena:rejected"};
    const pugi::xml_node root = add_element(document, "xliff",
                                            {{"version", "2.0"},
                                             {"xmlns", "urn:oasis:names:tc:xliff:document:2.0"},
                                             {"srcLang", source_language},
                                             {"trgLang", handout.card.language}});
    const pugi::xml_node file = add_element(root, "file", {{"id", fmt::format("batch-{}", handout.card.number)}});
    if (!handout.card.instructions.empty()) {
        add_element(add_element(file, "notes"), "note").text() = handout.card.instructions.c_str();
    }
    for (const HandoutRow& row : handout.rows) {
        const pugi::xml_node unit = add_element(file, "unit", {{"id", row.id}, {"xml:space", "preserve"}});
        add_notes(add_element(unit, "notes"), row);
        const pugi::xml_node segment =
            add_element(unit, "segment",
                        {{"state", row.verdict == ReviewVerdict::approved ? "final" : "initial"},
                         {"subState", sub_states.at(static_cast<std::size_t>(row.verdict))}});
        add_element(segment, "source").text() = source_of(row).c_str();
        add_element(segment, "target").text() = row.words.c_str();
    }
}

} // namespace

std::string handout_as_xliff(const Handout& handout, XliffVersion version) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    (version == XliffVersion::one ? write_version_one : write_version_two)(document.root(), handout);
    std::ostringstream text;
    document.save(text, "  ");
    return std::move(text).str();
}

} // namespace verbena
