#include "corpus/matching.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

bool are_the_same(const Entry& one, const Entry& other) {
    const bool apart =
        one.subset != other.subset && one.subset != Subset::unassigned && other.subset != Subset::unassigned;
    return !apart && one.category == other.category && one.triples == other.triples;
}

/// Hunt and Szymanski's longest common subsequence. Offer matches by rising `known`, then by falling `added`.
class Alignment {
public:
    void offer(EntryMatch match) {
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
    std::vector<EntryMatch> longest() const {
        std::vector<EntryMatch> matches(ends_.size());
        std::size_t step = ends_.empty() ? 0 : ends_.back();
        for (std::size_t left = matches.size(); left > 0; --left) {
            matches[left - 1] = steps_[step].match;
            step = steps_[step].previous;
        }
        return matches;
    }

private:
    struct Step {
        EntryMatch match;
        std::size_t previous = 0;
    };

    std::vector<Step> steps_;
    /// For each length, the step that ends a series of that length earliest.
    std::vector<std::size_t> ends_;
};

/// Each key's positions, last first.
std::unordered_map<std::size_t, std::vector<std::size_t>> positions_by_key(std::span<const std::size_t> keys) {
    std::unordered_map<std::size_t, std::vector<std::size_t>> positions;
    for (std::size_t position = keys.size(); position > 0; --position) {
        positions[keys[position - 1]].push_back(position - 1);
    }
    return positions;
}

} // namespace

std::size_t match_key(const Entry& entry) {
    const std::hash<std::string> hash;
    std::size_t key = hash(entry.category);
    for (const Triple& triple : entry.triples) {
        for (const std::string* part : {&triple.subject, &triple.predicate, &triple.object}) {
            key = key * 31 + hash(*part);
        }
    }
    return key;
}

std::vector<EntryMatch> match_in_order(const KeyedEntries& known, const KeyedEntries& added) {
    const auto candidates = positions_by_key(added.keys);
    Alignment alignment;
    for (std::size_t position = 0; position < known.keys.size(); ++position) {
        const auto found = candidates.find(known.keys[position]);
        if (found == candidates.end()) {
            continue;
        }
        for (const std::size_t candidate : found->second) {
            if (are_the_same(known.entries[position], added.entries[candidate])) {
                alignment.offer({.known = position, .added = candidate});
            }
        }
    }
    return alignment.longest();
}

std::optional<std::vector<EntryMatch>> match_all(const KeyedEntries& known, const KeyedEntries& added) {
    auto candidates = positions_by_key(known.keys);
    std::vector<EntryMatch> matches;
    for (std::size_t position = 0; position < added.keys.size(); ++position) {
        std::vector<std::size_t>& unused = candidates[added.keys[position]];
        const auto first = std::ranges::find_if(unused.rbegin(), unused.rend(), [&](std::size_t candidate) {
            return are_the_same(known.entries[candidate], added.entries[position]);
        });
        if (first == unused.rend()) {
            return std::nullopt;
        }
        matches.push_back({.known = *first, .added = position});
        unused.erase(std::next(first).base());
    }
    return matches;
}

} // namespace verbena
