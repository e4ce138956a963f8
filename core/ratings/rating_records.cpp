#include "ratings/rating_records.h"

#include "base/hash.h"
#include "base/json.h"
#include "base/number_parsing.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

Rating turned_round(Rating rating) {
    std::swap(rating.item.text, *rating.item.rival);
    if (rating.preference && rating.preference != Preference::neither) {
        rating.preference = rating.preference == Preference::first ? Preference::second : Preference::first;
    }
    return rating;
}

/// A pair is stored with its texts in order, so that it has one name whichever a rater saw first.
Rating in_stored_order(Rating rating) {
    return rating.item.rival && *rating.item.rival < rating.item.text ? turned_round(std::move(rating)) : rating;
}

Json spell_triples(const std::vector<Triple>& triples) {
    Json json = Json::array();
    for (const Triple& triple : triples) {
        json.push_back(std::array{triple.subject, triple.predicate, triple.object});
    }
    return json;
}

std::string name_of_record(const Rating& rating) {
    const RatingItem& item = rating.item;
    std::vector<Triple> triples = item.triples;
    std::ranges::sort(triples);
    const Json seen = Json::array({spell_triples(triples), item.text, item.rival, item.system});
    return fmt::format("{}/{:016x}/{:016x}/{}", item.language, static_cast<std::uint64_t>(item.entry),
                       stable_hash(seen.dump()), rating.rater);
}

std::string spell_rating(const Rating& rating) {
    const RatingItem& item = rating.item;
    Json json{{"entry", fmt::format("{:016x}", static_cast<std::uint64_t>(item.entry))},
              {"language", item.language},
              {"triples", spell_triples(item.triples)},
              {"text", item.text},
              {"rival", item.rival},
              {"system", item.system},
              {"rater", rating.rater},
              {"scores", rating.scores.values},
              {"mistakes", Json::array()},
              {"preference", rating.preference},
              {"comment", rating.comment}};
    for (const Mistake& mistake : rating.mistakes) {
        json["mistakes"].push_back({{"kind", mistake.kind},
                                    {"begin", mistake.words.begin},
                                    {"end", mistake.words.end},
                                    {"triple", mistake.triple}});
    }
    return json.dump();
}

/// Up to the first slash, if there is one.
EntryId parse_entry_id(std::string_view digits) {
    return EntryId{parse_hexadecimal(digits.substr(0, digits.find('/'))).value_or(0)};
}

RatingItem parse_rated_item(const Json& json) {
    RatingItem item{.entry = parse_entry_id(json.at("entry").get<std::string>()),
                    .language = json.at("language"),
                    .text = json.at("text"),
                    .rival = json.at("rival").get<std::optional<std::string>>(),
                    .system = json.at("system")};
    for (const Json& triple : json.at("triples")) {
        item.triples.push_back({.subject = triple.at(0), .predicate = triple.at(1), .object = triple.at(2)});
    }
    return item;
}

Mistake parse_mistake(const Json& json) {
    return {.kind = json.at("kind"),
            .words = {.begin = json.at("begin"), .end = json.at("end")},
            .triple = json.at("triple").get<std::optional<std::size_t>>()};
}

bool is_within_bounds(const Rating& rating) {
    const auto is_on_scale = [](std::optional<int> score) { return !score || (score >= 0 && score <= highest_rating); };
    const auto is_on_item = [&item = rating.item](const Mistake& mistake) {
        return mistake.words.begin <= mistake.words.end && mistake.words.end <= item.text.size() &&
               (!mistake.triple || mistake.triple < item.triples.size());
    };
    return std::ranges::all_of(rating.scores.values, is_on_scale) && std::ranges::all_of(rating.mistakes, is_on_item);
}

Error damaged_rating(std::string_view name, const auto& reason) {
    return Error(phrase("The rating %1 is damaged (%2); restore a backup."), name, reason);
}

} // namespace

Rating parse_rating(std::string_view name, std::string_view record) try {
    const Json json = Json::parse(record);
    Rating rating{.item = parse_rated_item(json),
                  .rater = json.at("rater"),
                  .preference = json.at("preference").get<std::optional<Preference>>(),
                  .comment = json.at("comment")};
    json.at("scores").get_to(rating.scores.values);
    std::ranges::transform(json.at("mistakes"), std::back_inserter(rating.mistakes), parse_mistake);
    if (!is_within_bounds(rating)) {
        throw damaged_rating(name, Message(phrase("a score or a mark is out of range")));
    }
    return rating;
} catch (const Json::exception& exception) {
    throw damaged_rating(name, reason_of(exception));
}

std::vector<Rating> read_ratings(const Writings& writings, std::optional<std::string_view> language) {
    const std::string prefix = language ? fmt::format("{}/", *language) : std::string();
    std::vector<Rating> ratings;
    for (const auto& [name, record] : writings) {
        if (name.starts_with(prefix)) {
            ratings.push_back(parse_rating(name, record));
        }
    }
    return ratings;
}

Rating rating_of(const Writings& writings, const RatingItem& item, const std::string& rater) {
    Rating blank{.item = item, .rater = rater};
    const auto found = writings.find(name_of_record(in_stored_order(blank)));
    if (found == writings.end()) {
        return blank;
    }
    const Rating rating = parse_rating(found->first, found->second);
    return rating.item.rival && rating.item.text != item.text ? turned_round(rating) : rating;
}

PutWriting put_rating(Rating rating) {
    std::ranges::sort(rating.mistakes);
    rating.mistakes.erase(std::ranges::unique(rating.mistakes).begin(), rating.mistakes.end());
    const Rating stored = in_stored_order(std::move(rating));
    return {.kind = ItemKind::ratings,
            .name = name_of_record(stored),
            .text = stored.empty() ? std::nullopt : std::optional(spell_rating(stored))};
}

std::optional<EntryId> entry_rated_in(const ItemKey& writing) {
    if (writing.kind != ItemKind::ratings) {
        return std::nullopt;
    }
    return parse_entry_id(std::string_view(writing.name).substr(writing.name.find('/') + 1));
}

std::string language_rated_in(std::string_view name) {
    return std::string(name.substr(0, name.find('/')));
}

std::set<EntryId> entries_rated_by(const Writings& writings, std::string_view language, std::string_view rater) {
    const std::string prefix = fmt::format("{}/", language);
    const std::size_t start_of_rater = prefix.size() + fmt::formatted_size("{0:016x}/{0:016x}/", 0);
    std::set<EntryId> entries;
    for (const auto& [name, record] : writings) {
        if (name.starts_with(prefix) && name.size() == start_of_rater + rater.size() && name.ends_with(rater)) {
            entries.insert(parse_entry_id(std::string_view(name).substr(prefix.size())));
        }
    }
    return entries;
}

std::vector<Change> relabel_ratings(const Writings& writings, const System& system, const std::string& name) {
    std::vector<Change> changes;
    for (Rating& rating : read_ratings(writings, system.language)) {
        if (rating.item.system == system.name && name != system.name) {
            changes.emplace_back(put_rating({.item = rating.item, .rater = rating.rater}));
            rating.item.system = name;
            changes.emplace_back(put_rating(std::move(rating)));
        }
    }
    return changes;
}

} // namespace verbena
