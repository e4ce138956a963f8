#include "writers/json_writer.h"

#include "base/json.h"
#include "corpus/text_marks.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// JSON Lines are for people to read too, so their keys keep a natural order. The official files sort theirs.
using LineJson = nlohmann::ordered_json;

template <typename Result = Json>
Result list_of(const auto& items, const auto& convert) {
    Result list = Result::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

void add_what_is_set(auto& json, const Entry& entry) {
    if (entry.subset != Subset::unassigned) {
        json["subset"] = name_of(entry.subset);
    }
    if (entry.familiarity != Familiarity::unknown) {
        json["familiarity"] = name_of(entry.familiarity);
    }
    for (const auto& [language, place] : entry.file_order) {
        json["file_order"][language] = place;
    }
}

void add_what_is_set(auto& json, const Text& text) {
    if (text.is_stale) {
        json["stale"] = true;
    }
    const TextMarks marks = marks_of(text);
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        if (!marks.at(mark).empty()) {
            json[text_mark_names.at(mark)] = marks.at(mark);
        }
    }
}

Json official_triple(const Triple& triple) {
    return {{"subject", triple.subject}, {"property", triple.predicate}, {"object", triple.object}};
}

Json official_triples(const std::vector<Triple>& triples) {
    return list_of(triples, official_triple);
}

Json official_link(const Link& link) {
    Json json = official_triple(link.triple);
    json["direction"] = link.direction;
    return json;
}

Json official_text(const Text& text) {
    Json json{{"comment", text.comment}, {"lang", text.language}, {"lex", text.content}, {"xml_id", text.lid}};
    add_what_is_set(json, text);
    return json;
}

Json official_entry(const Entry& entry) {
    Json json{{"category", entry.category},
              {"xml_id", entry.eid},
              {"size", std::to_string(entry.triples.size())},
              {"shape", entry.shape},
              {"shape_type", entry.shape_type}};
    json["modifiedtripleset"] = official_triples(entry.triples);
    json["originaltriplesets"]["originaltripleset"] = list_of(entry.original_triple_sets, official_triples);
    json["lexicalisations"] = list_of(entry.texts, official_text);
    json["dbpedialinks"] = list_of(entry.dbpedia_links, official_link);
    json["links"] = list_of(entry.links, official_link);
    add_what_is_set(json, entry);
    return json;
}

LineJson line_triple(const Triple& triple) {
    return LineJson::array({triple.subject, triple.predicate, triple.object});
}

LineJson line_triples(const std::vector<Triple>& triples) {
    return list_of<LineJson>(triples, line_triple);
}

LineJson line_link(const Link& link) {
    return {{"triple", line_triple(link.triple)}, {"direction", link.direction}};
}

LineJson line_text(const Text& text) {
    LineJson json{{"lang", text.language}, {"lid", text.lid}, {"comment", text.comment}, {"text", text.content}};
    add_what_is_set(json, text);
    return json;
}

LineJson line_entry(const Entry& entry) {
    LineJson json{{"eid", entry.eid},
                  {"category", entry.category},
                  {"size", entry.triples.size()},
                  {"shape", entry.shape},
                  {"shape_type", entry.shape_type}};
    add_what_is_set(json, entry);
    json["triples"] = line_triples(entry.triples);
    json["texts"] = list_of<LineJson>(entry.texts, line_text);
    json["original_triple_sets"] = list_of<LineJson>(entry.original_triple_sets, line_triples);
    json["dbpedia_links"] = list_of<LineJson>(entry.dbpedia_links, line_link);
    json["links"] = list_of<LineJson>(entry.links, line_link);
    return json;
}

} // namespace

std::string to_webnlg_json(std::span<const Entry> entries) {
    // An entry at a time, because a whole corpus as one JSON value takes many times its size.
    const std::string lead = "\n        ";
    std::string text = "{\n    \"entries\": [";
    std::size_t number = 0;
    for (const Entry& entry : entries) {
        Json numbered;
        numbered[std::to_string(++number)] = official_entry(entry);
        text += (number > 1 ? "," : "") + lead + replace_all(numbered.dump(4), "\n", lead);
    }
    text += "\n    ]\n}\n";
    return text;
}

std::string to_json_lines(std::span<const Entry> entries) {
    std::string text;
    for (const Entry& entry : entries) {
        text += line_entry(entry).dump() + '\n';
    }
    return text;
}

} // namespace verbena
