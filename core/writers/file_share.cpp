#include "writers/file_share.h"

#include "corpus/merge_texts.h"
#include "text/unicode.h"
#include "writers/pairing.h"

#include <algorithm>

namespace verbena {
namespace {

// What merging does with the items of an entry's later files.

bool merges_with(const Text& one, const Text& other) {
    return is_same_text(one, other) && one.content == other.content;
}
bool merges_with(const auto& one, const auto& other) {
    return one == other;
}

bool is_left_out(const Text& text) {
    return is_blank(text.content);
}
bool is_left_out(const auto& /*item*/) {
    return false;
}

/// Changes a file's `own` value only if the merged one has changed.
template <typename Value>
void carry_over(Value& own, const Value& merged, const Value& now) {
    if (now != merged) {
        own = now;
    }
}

void carry_over(Text& own, const Text& merged, const Text& now) {
    for (const auto field :
         {&Text::language, &Text::content, &Text::lid, &Text::comment, &Text::layer, &Text::source, &Text::corrects}) {
        carry_over(own.*field, merged.*field, now.*field);
    }
    carry_over(own.rejection, merged.rejection, now.rejection);
}

/// How well a file that has `items` suits a new one.
int affinity(const std::vector<Text>& texts, const Text& text) {
    const bool has_language = std::ranges::count(texts, text.language, &Text::language) > 0;
    return static_cast<int>(has_language) + static_cast<int>(!texts.empty());
}
int affinity(const auto& items, const auto& /*item*/) {
    return static_cast<int>(!items.empty());
}

/// One list of an entry as merging made it, and where each item of one file went.
template <typename Item>
struct MergedList {
    std::vector<Item> items;
    Pairing own_places;
};

template <typename Item>
MergedList<Item> merge_again(std::vector<Item> Entry::* list, std::span<const FileVersion> versions,
                             std::size_t which) {
    MergedList<Item> merged;
    for (std::size_t version = 0; version < versions.size(); ++version) {
        const std::size_t known = merged.items.size();
        for (const Item& item : versions[version].entry().*list) {
            const auto earlier = std::span(merged.items).first(known);
            const auto same =
                std::ranges::find_if(earlier, [&](const Item& other) { return merges_with(item, other); });
            std::optional<std::size_t> place;
            if (version > 0 && is_left_out(item)) {
                place = std::nullopt;
            } else if (same != earlier.end()) {
                place = same - earlier.begin();
            } else {
                place = merged.items.size();
                merged.items.push_back(item);
            }
            if (version == which) {
                merged.own_places.push_back(place);
            }
        }
    }
    return merged;
}

template <typename Item>
std::vector<Item> share_of_list(std::vector<Item> Entry::* list, const Entry& entry,
                                std::span<const FileVersion> versions, std::size_t which) {
    const MergedList<Item> merged = merge_again(list, versions, which);
    const std::vector<Item>& own = versions[which].entry().*list;
    const std::vector<Item>& now = entry.*list;
    const Pairing pairing = pair_up(merged.items, now);

    std::vector<Item> share;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const std::optional<std::size_t> place = merged.own_places[index];
        if (!place) {
            share.push_back(own[index]);
        } else if (const auto kept = std::ranges::find(pairing, place); kept != pairing.end()) {
            carry_over(share.emplace_back(own[index]), merged.items[*place], now[kept - pairing.begin()]);
        }
    }
    for (std::size_t index = 0; index < now.size(); ++index) {
        const auto suitability = [&](const FileVersion& version) {
            return affinity(version.entry().*list, now[index]);
        };
        if (!pairing[index] && &*std::ranges::max_element(versions, {}, suitability) == &versions[which]) {
            share.push_back(now[index]);
        }
    }
    return share;
}

} // namespace

Entry share_of_file(const Entry& entry, std::span<const FileVersion> versions, std::size_t which) {
    const Entry& own = versions[which].entry();
    Entry share = entry;
    // Each file has its own order.
    share.file_order = own.file_order;
    if (versions.size() == 1) {
        return share;
    }

    for (const auto field : {&Entry::eid, &Entry::shape, &Entry::shape_type}) {
        share.*field = own.*field;
        carry_over(share.*field, versions.front().entry().*field, entry.*field);
    }
    const auto has_subset = [&](const FileVersion& version) { return version.entry().subset == entry.subset; };
    if (entry.subset != Subset::unassigned && own.subset == Subset::unassigned &&
        std::ranges::any_of(versions, has_subset)) {
        share.subset = own.subset;
    }
    share.original_triple_sets = share_of_list(&Entry::original_triple_sets, entry, versions, which);
    share.texts = share_of_list(&Entry::texts, entry, versions, which);
    share.dbpedia_links = share_of_list(&Entry::dbpedia_links, entry, versions, which);
    share.links = share_of_list(&Entry::links, entry, versions, which);
    return share;
}

} // namespace verbena
