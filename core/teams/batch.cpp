#include "teams/batch.h"

#include "base/hash.h"
#include "base/json.h"
#include "corpus/entry_limits.h"
#include "corpus/text_sources.h"
#include "teams/team_records.h"
#include "text/language.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::string_view format_name = "verbena-batch";

Json list_of(const auto& items, const auto& convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

auto items_in(const Json& list, const auto& convert) {
    std::vector<decltype(convert(list))> items;
    std::ranges::transform(list, std::back_inserter(items), convert);
    return items;
}

Json triple_as_json(const Triple& triple) {
    return Json::array({triple.subject, triple.predicate, triple.object});
}

Triple triple_in(const Json& json) {
    return {.subject = json.at(0), .predicate = json.at(1), .object = json.at(2)};
}

Json link_as_json(const Link& link) {
    return {{"triple", triple_as_json(link.triple)}, {"direction", link.direction}};
}

Link link_in(const Json& json) {
    return {.triple = triple_in(json.at("triple")), .direction = json.at("direction")};
}

Json text_as_json(const Text& text) {
    Json json{{"language", text.language}, {"content", text.content}, {"lid", text.lid}};
    for (const auto& [key, mark] : {std::pair{"comment", &text.comment},
                                    {"layer", &text.layer},
                                    {"source", &text.source},
                                    {"corrects", &text.corrects}}) {
        if (!mark->empty()) {
            json[key] = *mark;
        }
    }
    if (text.rejection != Rejection::none) {
        json["rejected"] = text.rejection;
    }
    if (text.is_stale) {
        json["written_for"] = to_hex(text.written_for);
    }
    return json;
}

Text text_in(const Json& json) {
    const bool is_stale = json.contains("written_for");
    return {.language = json.at("language"),
            .content = json.at("content"),
            .lid = json.at("lid"),
            .comment = json.value("comment", ""),
            .is_stale = is_stale,
            .written_for = is_stale ? hex_in(json.at("written_for")) : 0,
            .layer = json.value("layer", ""),
            .source = json.value("source", ""),
            .corrects = json.value("corrects", ""),
            .rejection = json.value("rejected", Rejection::none)};
}

Json entry_as_json(const Entry& entry) {
    return {{"id", to_hex(static_cast<std::uint64_t>(entry.id))},
            {"eid", entry.eid},
            {"category", entry.category},
            {"subset", entry.subset},
            {"triples", list_of(entry.triples, triple_as_json)},
            {"texts", list_of(entry.texts, text_as_json)},
            {"dbpedia_links", list_of(entry.dbpedia_links, link_as_json)},
            {"links", list_of(entry.links, link_as_json)}};
}

Entry entry_in(const Json& json) {
    Entry entry{.id = EntryId{hex_in(json.at("id"))},
                .eid = json.at("eid"),
                .category = json.at("category"),
                .subset = json.at("subset"),
                .triples = items_in(json.at("triples"), triple_in),
                .texts = items_in(json.at("texts"), text_in),
                .dbpedia_links = items_in(json.at("dbpedia_links"), link_in),
                .links = items_in(json.at("links"), link_in)};
    if (const std::optional<Message> limit = exceeded_limit(entry)) {
        throw Error(*limit);
    }
    set_triples(entry, entry.triples);
    return entry;
}

Json system_as_json(const System& system) {
    Json outputs = Json::object();
    for (const auto& [id, output] : system.outputs) {
        outputs[to_hex(static_cast<std::uint64_t>(id))] = output.text;
    }
    return {{"name", system.name}, {"language", system.language}, {"outputs", outputs}};
}

System system_in(const Json& json) {
    System system{.name = json.at("name"), .language = json.at("language")};
    for (const auto& [id, text] : json.at("outputs").get<Writings>()) {
        system.outputs[EntryId{hex_in(id)}].text = text;
    }
    return system;
}

Json content_as_json(const TeamBatch& batch) {
    return {{"card", card_as_json(batch.card)},
            {"sender", {{"author", batch.sender.author}, {"batch", batch.sender.batch}}},
            {"entries", list_of(batch.entries, entry_as_json)},
            {"systems", list_of(batch.systems, system_as_json)},
            {"reviews", batch.reviews},
            {"lineages", list_of(batch.lineages, lineage_as_json)}};
}

TeamBatch content_in(const Json& json) {
    return {.card = card_in(json.at("card")),
            .sender = {.author = json.at("sender").at("author"), .batch = json.at("sender").at("batch")},
            .entries = items_in(json.at("entries"), entry_in),
            .systems = items_in(json.at("systems"), system_in),
            .reviews = json.at("reviews").get<Writings>(),
            .lineages = items_in(json.at("lineages"), lineage_in)};
}

/// Nothing if it is damaged.
std::optional<TeamBatch> checked_content_in(const Json& json) try {
    TeamBatch batch = content_in(json.at("content"));
    // Of the values and not of the bytes, so other line ends or indentation do no harm.
    const std::string checksum = hex_digest(HashKind::sha256, {content_as_json(batch).dump()});
    return json.at("sha256") == checksum ? std::optional(std::move(batch)) : std::nullopt;
} catch (const std::exception&) {
    return std::nullopt;
}

} // namespace

bool BatchCard::carries(std::string_view tag, std::string_view text_layer) const {
    const bool is_source = is_in_language(tag, source_language) && (text_layer.empty() || text_layer == layer);
    const bool is_work = is_in_language(tag, language) && text_layer == layer;
    return purpose == BatchPurpose::correcting && (is_source || is_work);
}

std::string spell_batch(const TeamBatch& batch) {
    const std::string content = content_as_json(batch).dump();
    return fmt::format("{{\"format\":\"{}\",\"version\":{},\"sha256\":\"{}\",\n\"content\":{}}}\n", format_name,
                       batch_format_version, hex_digest(HashKind::sha256, {content}), content);
}

TeamBatch parse_batch(std::string_view text, const fs::path& file) {
    const Json json = Json::parse(text, nullptr, false);
    const bool is_named = json.contains("format") && json.at("format") == format_name;
    if (!is_named && !starts_like_batch(text)) {
        throw Error(phrase("%1 is not a batch; choose a file that Verbena dealt or sent back, which ends in %2."), file,
                    batch_extension);
    }
    if (json.contains("version") && json.at("version").is_number() && json.at("version") > batch_format_version) {
        throw Error(phrase("%1 was written by a newer Verbena, in batch format %2; update Verbena to open it."), file,
                    json.at("version").dump());
    }
    std::optional<TeamBatch> batch = checked_content_in(json);
    if (!batch) {
        throw Error(phrase("%1 is damaged: it was cut short or changed after Verbena wrote it. Ask its sender, whose "
                           "project still has all the work, to send it again."),
                    file);
    }
    return std::move(*batch);
}

bool starts_like_batch(std::string_view bytes) {
    return bytes.substr(0, batch_head_bytes).find(fmt::format("\"{}\"", format_name)) != std::string_view::npos;
}

} // namespace verbena
