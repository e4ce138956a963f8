#include "teams/team_records.h"

#include "base/json.h"
#include "base/number_parsing.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// Most fields of most records are empty.
void put_if(Json& json, const char* key, bool is_set, Json value) {
    if (is_set) {
        json[key] = std::move(value);
    }
}

void put_text(Json& json, const char* key, const std::string& text) {
    put_if(json, key, !text.empty(), text);
}

/// Commits are named by their places, and get their ids again as they are read.
Json places_of(const CommitIds& ids, const Lineage& lineage) {
    Json places = Json::array();
    for (const CommitId id : ids) {
        places.push_back(lineage.find(id) - lineage.commits().data());
    }
    return places;
}

CommitIds commits_at(const Json& places, const Lineage& lineage) {
    CommitIds ids;
    for (const std::size_t place : places.get<std::vector<std::size_t>>()) {
        ids.insert(lineage.commits().at(place).id);
    }
    return ids;
}

Json commit_as_json(const Commit& commit, const Lineage& lineage) {
    Json json{{"parents", places_of(commit.parents, lineage)}, {"words", commit.version.words}};
    put_if(json, "verdict", commit.version.verdict != ReviewVerdict::none, commit.version.verdict);
    put_if(json, "facts", commit.version.facts != 0, to_hex(commit.version.facts));
    put_text(json, "author", commit.hand.author);
    put_text(json, "batch", commit.hand.batch);
    put_if(json, "decision", commit.is_decision, true);
    return json;
}

Commit commit_in(const Json& json, const Lineage& lineage) {
    return {.parents = commits_at(json.at("parents"), lineage),
            .version = {.words = json.at("words"),
                        .verdict = json.value("verdict", ReviewVerdict::none),
                        .facts = json.contains("facts") ? hex_in(json.at("facts")) : 0},
            .hand = {.author = json.value("author", ""), .batch = json.value("batch", "")},
            .is_decision = json.value("decision", false)};
}

} // namespace

std::string to_hex(std::uint64_t number) {
    return fmt::format("{:016x}", number);
}

std::uint64_t hex_in(const Json& json) {
    return parse_hexadecimal(json.get<std::string>()).value();
}

Json lineage_as_json(const Lineage& lineage) {
    const SharedKey& key = lineage.key();
    Json json{{"kind", key.kind}, {"commits", Json::array()}, {"shown", places_of(lineage.shown(), lineage)}};
    if (key.entry) {
        json["entry"] = to_hex(static_cast<std::uint64_t>(*key.entry));
    }
    put_text(json, "language", key.language);
    put_text(json, "name", key.name);
    put_text(json, "detail", key.detail);
    for (const Commit& commit : lineage.commits()) {
        json["commits"].push_back(commit_as_json(commit, lineage));
    }
    return json;
}

Lineage lineage_in(const Json& json) {
    const SharedKind kind = json.at("kind");
    Lineage lineage(
        {.entry = kind == SharedKind::term ? std::nullopt : std::optional(EntryId{hex_in(json.at("entry"))}),
         .kind = kind,
         .language = json.value("language", ""),
         .name = json.value("name", ""),
         .detail = json.value("detail", "")});
    for (const Json& commit : json.at("commits")) {
        lineage.add(commit_in(commit, lineage));
    }
    lineage.show(commits_at(json.at("shown"), lineage));
    return lineage;
}

Json card_as_json(const BatchCard& card) {
    Json json{{"id", card.id},           {"team", card.team},         {"number", card.number},
              {"project", card.project}, {"lead", card.lead},         {"holder", card.holder},
              {"purpose", card.purpose}, {"language", card.language}, {"layer", card.layer},
              {"size", card.size},       {"entries", Json::array()},  {"instructions", card.instructions}};
    for (const EntryId id : card.entries) {
        json["entries"].push_back(to_hex(static_cast<std::uint64_t>(id)));
    }
    put_if(json, "systems", !card.systems.empty(), card.systems);
    put_if(json, "returned", card.has_returned, true);
    put_if(json, "closed", card.is_closed, true);
    return json;
}

BatchCard card_in(const Json& json) {
    BatchCard card{.id = json.at("id"),
                   .team = json.at("team"),
                   .number = json.at("number"),
                   .project = json.at("project"),
                   .lead = json.at("lead"),
                   .holder = json.at("holder"),
                   .instructions = json.at("instructions"),
                   .purpose = json.at("purpose"),
                   .language = json.at("language"),
                   .layer = json.at("layer"),
                   .size = json.at("size"),
                   .systems = json.value("systems", decltype(BatchCard::systems)()),
                   .has_returned = json.value("returned", false),
                   .is_closed = json.value("closed", false)};
    // It becomes part of a folder's name.
    static_cast<void>(hex_in(json.at("id")));
    std::ranges::transform(json.at("entries"), std::back_inserter(card.entries),
                           [](const Json& id) { return EntryId{hex_in(id)}; });
    return card;
}

} // namespace verbena
