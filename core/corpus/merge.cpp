#include "corpus/merge.h"

#include "corpus/merge_texts.h"
#include "text/unicode.h"

#include <algorithm>
#include <set>
#include <span>

namespace verbena {
namespace {

/// Repeats among `offered` are kept, as they would be if their file were read alone.
template <typename Item, typename Equal = std::equal_to<>>
void append_missing(std::vector<Item>& items, std::vector<Item> offered, Equal equal = {}) {
    std::erase_if(offered, [&](const Item& candidate) {
        return std::ranges::any_of(items, [&](const Item& item) { return equal(item, candidate); });
    });
    std::ranges::move(offered, std::back_inserter(items));
}

void absorb(Entry& entry, Entry same) {
    if (entry.subset == Subset::unassigned) {
        entry.subset = same.subset;
    }
    if (entry.familiarity == Familiarity::unknown) {
        entry.familiarity = same.familiarity;
    }
    if (entry.own_parts.empty()) {
        entry.own_parts = std::move(same.own_parts);
    }
    merge_texts(entry, same);
    append_missing(entry.original_triple_sets, std::move(same.original_triple_sets));
    append_missing(entry.dbpedia_links, std::move(same.dbpedia_links));
    append_missing(entry.links, std::move(same.links));
    entry.file_order.merge(same.file_order);
    append_missing(entry.provenance.origins, std::move(same.provenance.origins),
                   [](const Origin& one, const Origin& other) { return one.source == other.source; });
}

/// Notes the order of `added` for the languages that it brings.
void note_file_order(Corpus& corpus, const Corpus& added, std::span<const EntryMatch> matches) {
    std::set<std::string> languages;
    for (const EntryMatch& match : matches) {
        for (const Text& text : added[match.added].texts) {
            if (text.layer.empty() && !is_blank(text.content) && !has_references(corpus[match.known], text.language)) {
                languages.insert(text.language);
            }
        }
    }
    // Places count on from those of earlier files.
    std::size_t first_place = 0;
    for (const Entry& entry : corpus) {
        for (const auto& [language, place] : entry.file_order) {
            first_place = std::max(first_place, place + 1);
        }
    }
    for (const std::string& language : languages) {
        for (const EntryMatch& match : matches) {
            if (!added[match.added].file_order.contains(language)) {
                corpus[match.known].file_order[language] = first_place + match.added;
            }
        }
    }
}

/// Puts each unmatched item of `added` before the next match, or else at the end. Only what lies behind the first
/// such place moves.
template <typename Item>
void weave(std::vector<Item>& items, std::vector<Item> added, std::span<const EntryMatch> matches) {
    std::size_t unmoved = items.size();
    std::size_t vacant = items.size() + added.size() - matches.size();
    items.resize(vacant);
    while (vacant > unmoved) {
        if (!matches.empty() && matches.back().added == added.size() - 1) {
            while (unmoved > matches.back().known) {
                items[--vacant] = std::move(items[--unmoved]);
            }
            matches = matches.first(matches.size() - 1);
        } else {
            items[--vacant] = std::move(added.back());
        }
        added.pop_back();
    }
}

} // namespace

void CorpusMerger::add(Corpus corpus) {
    KeyedEntries added{.entries = std::move(corpus)};
    std::ranges::transform(added.entries, std::back_inserter(added.keys), match_key);
    const auto is_known = [this](std::size_t key) { return known_keys_.contains(key); };
    const std::vector<EntryMatch> matches =
        std::ranges::any_of(added.keys, is_known) ? match_in_order(known_, added) : std::vector<EntryMatch>();

    if (matches.size() < added.keys.size() && std::ranges::all_of(added.keys, is_known)) {
        if (const std::optional<std::vector<EntryMatch>> reordered = match_all(known_, added)) {
            note_file_order(known_.entries, added.entries, *reordered);
            for (const EntryMatch& match : *reordered) {
                absorb(known_.entries[match.known], std::move(added.entries[match.added]));
            }
            return;
        }
    }

    auto match = matches.begin();
    for (std::size_t position = 0; position < added.entries.size(); ++position) {
        Entry& entry = added.entries[position];
        if (match != matches.end() && match->added == position) {
            absorb(known_.entries[match->known], std::move(entry));
            ++match;
        } else {
            entry.id = ids_.claim(entry.id);
        }
    }
    known_keys_.insert(added.keys.begin(), added.keys.end());
    weave(known_.entries, std::move(added.entries), matches);
    weave(known_.keys, std::move(added.keys), matches);
}

Corpus merge_corpora(std::vector<Corpus> corpora) {
    if (corpora.size() == 1) {
        return std::move(corpora.front());
    }
    // An id is taken for the entry that it was made from. If that is wrong, only the order of merging changes.
    std::unordered_map<EntryId, std::array<std::size_t, enum_names<Subset>.size()>> largest_holders;
    const auto largest_holder = [&](const Entry& entry) -> std::size_t& {
        return largest_holders[entry.id].at(static_cast<std::size_t>(entry.subset));
    };
    for (const Corpus& corpus : corpora) {
        for (const Entry& entry : corpus) {
            largest_holder(entry) = std::max(largest_holder(entry), corpus.size());
        }
    }
    std::ranges::stable_partition(corpora, [&](const Corpus& corpus) {
        return std::ranges::any_of(corpus, [&](const Entry& entry) { return largest_holder(entry) == corpus.size(); });
    });

    CorpusMerger merger;
    for (Corpus& corpus : corpora) {
        merger.add(std::move(corpus));
    }
    return std::move(merger).take();
}

void merge_into(Corpus& corpus, Corpus added) {
    CorpusMerger merger;
    merger.add(std::move(corpus));
    merger.add(std::move(added));
    corpus = std::move(merger).take();
}

} // namespace verbena
