#include "readers/json_entry.h"

#include "base/json.h"
#include "corpus/shape.h"
#include "corpus/subset_names.h"
#include "corpus/text_marks.h"
#include "readers/labels.h"
#include "readers/triple_cell.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

using Keys = std::initializer_list<const char*>;

/// The value of the first key that `object` has, or null.
const Json& field(const Json& object, Keys keys) {
    static const Json absent;
    for (const char* key : keys) {
        if (const auto found = object.find(key); found != object.end() && !found->is_null()) {
            return *found;
        }
    }
    return absent;
}

/// Programs that export tables write ids and years as numbers.
std::string as_text(const Json& value) {
    if (value.is_structured()) {
        throw Error(phrase("a list or an object stands where a string belongs; correct it."));
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_null() ? "" : value.dump();
}

std::string text_at(const Json& object, Keys keys) {
    return as_text(field(object, keys));
}

/// The official layout wraps each entry in an object whose one key is its number.
const Json& unwrapped(const Json& record) {
    const bool is_numbered = record.is_object() && record.size() == 1 && record.front().is_object() &&
                             record.begin().key().find_first_not_of("0123456789") == std::string::npos;
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a view into a document that outlives it
    return is_numbered ? record.front() : record;
}

const Json& triples_field(const Json& record) {
    const Json& sets = field(field(record, {"modified_triple_sets"}), {"mtriple_set"});
    if (sets.is_array() && !sets.empty()) {
        return sets.front();
    }
    return field(record, {"triples", "modifiedtripleset", "tripleset", "input"});
}

Triple to_triple(const Json& value) {
    if (value.is_string()) {
        return require_triple(value.get_ref<const std::string&>());
    }
    if (value.is_array() && value.size() == 3) {
        return {.subject = as_text(value[0]), .predicate = as_text(value[1]), .object = as_text(value[2])};
    }
    const Json& subject = field(value, {"subject"});
    const Json& predicate = field(value, {"property", "predicate"});
    const Json& object = field(value, {"object"});
    if (subject.is_null() || predicate.is_null() || object.is_null()) {
        throw Error(phrase("%1 is not a triple; give it a subject, a predicate and an object."), excerpt(value.dump()));
    }
    return {.subject = as_text(subject), .predicate = as_text(predicate), .object = as_text(object)};
}

/// One value counts as a list of itself.
std::span<const Json> items_of(const Json& value) {
    if (value.is_array()) {
        return value.get_ref<const Json::array_t&>();
    }
    return {&value, value.is_null() ? 0U : 1U};
}

std::vector<Triple> to_triples(const Json& list) {
    if (list.is_string()) {
        return parse_triple_cell(list.get_ref<const std::string&>());
    }
    std::vector<Triple> triples;
    std::ranges::transform(items_of(list), std::back_inserter(triples), to_triple);
    return triples;
}

std::vector<std::vector<Triple>> to_original_sets(const Json& value) {
    const Json& list = value.is_object() ? field(value, {"originaltripleset", "otriple_set"}) : value;
    std::vector<std::vector<Triple>> sets;
    std::ranges::transform(items_of(list), std::back_inserter(sets), to_triples);
    return sets;
}

std::vector<Link> to_links(const Json& list) {
    std::vector<Link> links;
    for (const Json& link : items_of(list)) {
        links.push_back({.triple = to_triple(link.contains("triple") ? link.at("triple") : link),
                         .direction = text_at(link, {"direction"})});
    }
    return links;
}

Text to_reference(const Json& value, const std::string& language, LanguageTags& tags) {
    if (!value.is_object()) {
        return {.language = tags.canonical(language), .content = as_text(value)};
    }
    if (!value.contains("text") && !value.contains("lex")) {
        throw Error(phrase("%1 is not a text; put its words under \"text\"."), excerpt(value.dump()));
    }
    const std::string own_language = text_at(value, {"lang", "language"});
    Text text{.language = tags.canonical(own_language.empty() ? language : own_language),
              .content = text_at(value, {"text", "lex"}),
              .lid = text_at(value, {"lid", "xml_id"}),
              .comment = text_at(value, {"comment", "source"}),
              .is_stale = field(value, {"stale"}) == true};
    const auto [layer, source, corrects, rejected] = text_mark_names;
    set_marks(text, {text_at(value, {layer}), text_at(value, {source}), text_at(value, {corrects}),
                     text_at(value, {rejected})});
    return text;
}

/// Hugging Face turns a list of objects into an object of lists.
Json transposed(const Json& lists) {
    Json objects = Json::array();
    for (std::size_t index = 0; index < lists.at("text").size(); ++index) {
        Json& object = objects.emplace_back();
        for (const char* key : {"text", "lang", "lid", "comment", "source"}) {
            if (const std::span<const Json> list = items_of(field(lists, {key})); index < list.size()) {
                object[key] = list[index];
            }
        }
    }
    return objects;
}

void read_texts(const Json& record, JsonContext& context, JsonEntry& read) {
    // GEM's `target` is the first of its `references`, except for training, where it has no others.
    const Json& references = field(record, {"references"});
    const Json& texts = references.empty()
                            ? field(record, {"texts", "lexicalisations", "lexicalizations", "annotations", "lex",
                                             "target", "targets", "text", "reference", "output"})
                            : references;
    const Json& own_language = field(record, {"lang", "language"});
    const std::string language = own_language.is_null() ? context.language : as_text(own_language);
    const auto add_all = [&](const Json& list) {
        for (const Json& text : items_of(list)) {
            read.entry.texts.push_back(to_reference(text, language, context.tags));
        }
    };
    if (field(texts, {"text"}).is_array()) {
        add_all(transposed(texts));
    } else {
        add_all(texts);
    }
    read.is_one_of_its_texts = texts.is_string();
}

void read_names(const Json& record, const JsonContext& context, Entry& entry) {
    // GEM's is such as `dev/Airport/1/Id1`.
    const std::string long_id = text_at(record, {"webnlg-id", "webnlg_id"});
    entry.eid = long_id.empty() ? text_at(record, {"eid", "xml_id"}) : long_id.substr(long_id.rfind('/') + 1);
    const std::string subset = text_at(record, {"subset", "split"});
    entry.subset =
        subset_named_by(subset.empty() ? long_id.substr(0, long_id.find('/')) : subset).value_or(context.subset);
    entry.familiarity = familiarity_named(text_at(record, {"familiarity"})).value_or(Familiarity::unknown);
    // DART's XML has this category throughout, and its JSON has to merge with that.
    const bool is_dart = record.contains("annotations") && !record.contains("category");
    entry.category = is_dart ? "MISC" : text_at(record, {"category"});
}

} // namespace

bool is_json_entry(const Json& record) {
    const Json& entry = unwrapped(record);
    const Json& triples = triples_field(entry);
    if (!field(entry, {"webnlg-id", "webnlg_id", "modifiedtripleset", "tripleset"}).is_null()) {
        return true;
    }
    // Any task has an input, and reports count triples.
    const std::span<const Json> items = items_of(triples);
    if (items.empty()) {
        return triples.is_array() && entry.contains("triples");
    }
    const Json& first = items.front();
    return first.is_string() ? as_text(first).find('|') != std::string::npos
                             : triples.is_array() && first.is_structured() && !entry.contains("input");
}

JsonEntry read_json_entry(const Json& record, JsonContext& context) {
    const Json& fields = unwrapped(record);
    JsonEntry read;
    Entry& entry = read.entry;
    entry.triples = to_triples(triples_field(fields));
    if (entry.triples.empty()) {
        throw Error(phrase("the entry has no triples; give it some or remove it."));
    }
    read_names(fields, context, entry);
    entry.shape = text_at(fields, {"shape"});
    entry.shape_type = text_at(fields, {"shape_type"});
    if (!fields.contains("shape")) {
        give_shape(entry);
    }
    read_texts(fields, context, read);
    entry.original_triple_sets = to_original_sets(field(fields, {"original_triple_sets", "originaltriplesets"}));
    entry.dbpedia_links = to_links(field(fields, {"dbpedia_links", "dbpedialinks"}));
    entry.links = to_links(field(fields, {"links"}));
    for (const auto& [language, place] : field(fields, {"file_order"}).items()) {
        if (place.is_number_unsigned()) {
            entry.file_order[language] = place.get<std::size_t>();
        }
    }
    return read;
}

} // namespace verbena
