#include "teams/ledger.h"

#include "base/hash.h"
#include "base/json.h"
#include "project/sent_record.h"
#include "review/review_edits.h"
#include "teams/team_records.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

constexpr const char* dealt_prefix = "batch/";
constexpr const char* held_name = "held";
constexpr const char* lineage_prefix = "shared/";

std::string prefix_for(std::optional<EntryId> entry) {
    return fmt::format("{}{}/", lineage_prefix, entry ? to_hex(static_cast<std::uint64_t>(*entry)) : "glossary");
}

std::string lineage_name(const SharedKey& key) {
    return fmt::format("{}{}/{:016x}", prefix_for(key.entry), name_of(key.kind),
                       stable_hash(fmt::format("{}\n{}\n{}", key.language, key.name, key.detail)));
}

/// The team's records whose names start with `prefix`.
template <typename Record>
std::vector<Record> read_records(const Project& project, const std::string& prefix, Record (*convert)(const Json&)) {
    const Writings& writings = project.writings(ItemKind::team);
    std::vector<Record> records;
    for (auto next = writings.lower_bound(prefix); next != writings.end() && next->first.starts_with(prefix); ++next) {
        try {
            records.push_back(convert(Json::parse(next->second)));
        } catch (const std::exception&) {
            throw Error(phrase("The project's team record %1 is damaged; restore a backup."), next->first);
        }
    }
    return records;
}

} // namespace

std::vector<BatchCard> dealt_batches(const Project& project) {
    std::vector<BatchCard> cards = read_records(project, dealt_prefix, card_in);
    std::ranges::sort(cards, {}, &BatchCard::number);
    return cards;
}

bool holds_a_batch(const Project& project) {
    return project.writings(ItemKind::team).contains(held_name);
}

std::optional<BatchCard> held_batch(const Project& project) {
    std::vector<BatchCard> cards = read_records(project, held_name, card_in);
    return cards.empty() ? std::nullopt : std::optional(std::move(cards.front()));
}

std::optional<BatchCard> find_batch(const Project& project, std::string_view id) {
    if (std::optional<BatchCard> held = held_batch(project); held && held->id == id) {
        return held;
    }
    std::vector<BatchCard> cards = read_records(project, dealt_prefix + std::string(id), card_in);
    return cards.empty() || cards.front().id != id ? std::nullopt : std::optional(std::move(cards.front()));
}

PutWriting put_dealt_batch(const BatchCard& card) {
    return {.kind = ItemKind::team, .name = dealt_prefix + card.id, .text = card_as_json(card).dump()};
}

PutWriting put_held_batch(const BatchCard& card) {
    return {.kind = ItemKind::team, .name = held_name, .text = card_as_json(card).dump()};
}

PutWriting put_lineage(const Lineage& lineage) {
    return {.kind = ItemKind::team, .name = lineage_name(lineage.key()), .text = lineage_as_json(lineage).dump()};
}

Hand hand_of(const Project& project) {
    const std::optional<BatchCard> held = held_batch(project);
    return {.author = annotator_of(project), .batch = held ? held->id : ""};
}

Ledger::Ledger(const Project& project) : project_(&project), hand_(hand_of(project)) {
    if (const fs::path file = sent_file(project.folder()); fs::exists(file)) {
        const std::string text = read_file(file);
        try {
            const Json sent = Json::parse(text);
            team_ = sent.at("team");
            for (const Json& record : sent.at("lineages")) {
                const Lineage lineage = lineage_in(record);
                sent_.emplace(lineage.key(), lineage);
            }
        } catch (const std::exception&) {
            throw Error(phrase("%1 is damaged; delete it. No work is lost, but edits that were undone after they had "
                               "been sent may come back."),
                        file);
        }
    }
    if (const std::optional<BatchCard> held = held_batch(project)) {
        team_ = held->team;
    } else if (const std::vector<BatchCard> dealt = dealt_batches(project); !dealt.empty()) {
        team_ = dealt.front().team;
    }
}

Lineage Ledger::of(const SharedKey& key) const {
    if (const auto changed = changed_.find(key); changed != changed_.end()) {
        return changed->second;
    }
    std::vector<Lineage> stored = read_records(*project_, lineage_name(key), lineage_in);
    Lineage lineage = stored.empty() ? Lineage(key) : std::move(stored.front());
    if (const auto sent = sent_.find(key); sent != sent_.end()) {
        lineage.recall(sent->second, hand_);
    }
    return lineage;
}

std::set<SharedKey> Ledger::keys_of(std::optional<EntryId> entry) const {
    std::set<SharedKey> keys;
    for (const Lineage& lineage : read_records(*project_, prefix_for(entry), lineage_in)) {
        keys.insert(lineage.key());
    }
    for (const auto* lineages : {&sent_, &changed_}) {
        for (auto next = lineages->lower_bound({.entry = entry}); next != lineages->end() && next->first.entry == entry;
             ++next) {
            keys.insert(next->first);
        }
    }
    return keys;
}

std::vector<Lineage> Ledger::worked_on() const {
    std::vector<Lineage> lineages = read_records(*project_, lineage_prefix, lineage_in);
    std::erase_if(lineages, std::mem_fn(&Lineage::is_as_dealt));
    for (Lineage& lineage : lineages) {
        if (const auto sent = sent_.find(lineage.key()); sent != sent_.end()) {
            lineage.recall(sent->second, hand_);
        }
    }
    std::ranges::sort(lineages, {}, &Lineage::key);
    return lineages;
}

void Ledger::put(Lineage lineage) {
    const SharedKey key = lineage.key();
    changed_.insert_or_assign(key, std::move(lineage));
}

void Ledger::add_changes_to(ChangeSet& change_set) const {
    for (const Lineage& lineage : std::views::values(changed_)) {
        change_set.changes.emplace_back(put_lineage(lineage));
    }
}

void Ledger::note_sent(const std::string& team, std::span<const Lineage> sent) {
    team_ = team_.empty() ? team : team_;
    for (const Lineage& lineage : sent) {
        sent_.insert_or_assign(lineage.key(), lineage);
    }
    Json lineages = Json::array();
    for (const Lineage& lineage : std::views::values(sent_)) {
        lineages.push_back(lineage_as_json(lineage));
    }
    write_file(sent_file(project_->folder()), Json{{"team", team_}, {"lineages", lineages}}.dump());
}

} // namespace verbena
