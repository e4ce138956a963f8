#include "corpus/merge.h"

#include "text/unicode.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace verbena {
namespace {

std::size_t merge_key(const Entry& entry) {
    const std::hash<std::string> hash;
    std::size_t key = hash(entry.category);
    for (const Triple& triple : entry.triples) {
        for (const std::string* part : {&triple.subject, &triple.predicate, &triple.object}) {
            key = key * 31 + hash(*part);
        }
    }
    return key;
}

bool are_the_same(const Entry& one, const Entry& other) {
    const bool apart =
        one.subset != other.subset && one.subset != Subset::unassigned && other.subset != Subset::unassigned;
    return !apart && one.category == other.category && one.triples == other.triples;
}

/// The positions of one entry in the corpus and in what is added to it.
struct Match {
    std::size_t known = 0;
    std::size_t added = 0;
};

/// Hunt and Szymanski's longest common subsequence. Offer matches by rising `known`, then by falling `added`.
class Alignment {
public:
    void offer(Match match) {
        const auto end = std::ranges::lower_bound(ends_, match.added, {},
                                                  [this](std::size_t step) { return steps_[step].match.added; });
        if (end != ends_.end() && steps_[*end].match.added == match.added) {
            return;
        }
        steps_.push_back({.match = match, .previous = end == ends_.begin() ? 0 : *(end - 1)});
        if (end == ends_.end()) {
            ends_.push_back(steps_.size() - 1);
        } else {
            *end = steps_.size() - 1;
        }
    }

    /// As many of the matches as rise on both sides.
    std::vector<Match> longest() const {
        std::vector<Match> matches(ends_.size());
        std::size_t step = ends_.empty() ? 0 : ends_.back();
        for (std::size_t left = matches.size(); left > 0; --left) {
            matches[left - 1] = steps_[step].match;
            step = steps_[step].previous;
        }
        return matches;
    }

private:
    struct Step {
        Match match;
        std::size_t previous = 0;
    };

    std::vector<Step> steps_;
    /// For each length, the step that ends a series of that length earliest.
    std::vector<std::size_t> ends_;
};

std::vector<Match> align(const Corpus& known, std::span<const std::size_t> known_keys, const Corpus& added,
                         std::span<const std::size_t> added_keys) {
    std::unordered_map<std::size_t, std::vector<std::size_t>> positions_by_key;
    for (std::size_t position = added.size(); position > 0; --position) {
        positions_by_key[added_keys[position - 1]].push_back(position - 1);
    }

    Alignment alignment;
    for (std::size_t position = 0; position < known.size(); ++position) {
        const auto found = positions_by_key.find(known_keys[position]);
        if (found == positions_by_key.end()) {
            continue;
        }
        for (const std::size_t candidate : found->second) {
            if (are_the_same(known[position], added[candidate])) {
                alignment.offer({.known = position, .added = candidate});
            }
        }
    }
    return alignment.longest();
}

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
    std::erase_if(same.texts, [](const Text& text) { return is_blank(text.content); });
    append_missing(entry.texts, std::move(same.texts), [](const Text& one, const Text& other) {
        return one.language == other.language && one.content == other.content;
    });
    append_missing(entry.original_triple_sets, std::move(same.original_triple_sets));
    append_missing(entry.dbpedia_links, std::move(same.dbpedia_links));
    append_missing(entry.links, std::move(same.links));
}

/// Puts each unmatched item of `added` before the next match, or else at the end. Only what lies behind the first
/// such place moves.
template <typename Item>
void weave(std::vector<Item>& items, std::vector<Item> added, std::span<const Match> matches) {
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

void CorpusMerger::add(Corpus added) {
    std::vector<std::size_t> keys(added.size());
    std::ranges::transform(added, keys.begin(), merge_key);
    const bool overlaps = std::ranges::any_of(keys, [this](std::size_t key) { return known_keys_.contains(key); });
    const std::vector<Match> matches = overlaps ? align(corpus_, keys_, added, keys) : std::vector<Match>();

    auto match = matches.begin();
    for (std::size_t position = 0; position < added.size(); ++position) {
        if (match != matches.end() && match->added == position) {
            absorb(corpus_[match->known], std::move(added[position]));
            ++match;
        } else {
            added[position].id = ids_.claim(added[position].id);
        }
    }
    known_keys_.insert(keys.begin(), keys.end());
    weave(corpus_, std::move(added), matches);
    weave(keys_, std::move(keys), matches);
}

void merge_into(Corpus& corpus, Corpus added) {
    CorpusMerger merger;
    merger.add(std::move(corpus));
    merger.add(std::move(added));
    corpus = std::move(merger).take();
}

} // namespace verbena
