#include "teams/lineage.h"

#include "base/hash.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// Files and projects rely on it, so it must never change.
CommitId commit_id(const SharedKey& key, const Commit& commit) {
    std::string bytes =
        fmt::format("{:x} {} {} {:x} {}", static_cast<std::uint64_t>(key.entry.value_or(EntryId())), name_of(key.kind),
                    name_of(commit.version.verdict), commit.version.facts, commit.is_decision);
    for (const CommitId parent : commit.parents) {
        bytes += fmt::format(" {:x}", static_cast<std::uint64_t>(parent));
    }
    for (const std::string* part :
         {&key.language, &key.name, &key.detail, &commit.hand.author, &commit.hand.batch, &commit.version.words}) {
        bytes += fmt::format("\n{}:{}", part->size(), *part);
    }
    return CommitId{stable_hash(bytes)};
}

} // namespace

const Commit* Lineage::find(CommitId id) const {
    const auto found = std::ranges::find(commits_, id, &Commit::id);
    return found != commits_.end() ? &*found : nullptr;
}

CommitIds Lineage::ancestors_of(CommitIds ids) const {
    for (const Commit& commit : std::views::reverse(commits_)) {
        if (ids.contains(commit.id)) {
            ids.insert(commit.parents.begin(), commit.parents.end());
        }
    }
    return ids;
}

CommitIds Lineage::heads() const {
    CommitIds all;
    std::ranges::transform(commits_, std::inserter(all, all.end()), &Commit::id);
    return latest_among(all);
}

CommitIds Lineage::latest_among(const CommitIds& ids) const {
    CommitIds latest = ids;
    const CommitIds reached = ancestors_of(ids);
    for (const Commit& commit : commits_) {
        if (reached.contains(commit.id)) {
            std::ranges::for_each(commit.parents, [&latest](CommitId parent) { latest.erase(parent); });
        }
    }
    return latest;
}

const Commit* Lineage::current() const {
    return shown_.empty() ? nullptr : contenders_among(shown_).front();
}

const Commit* Lineage::base_of(std::span<const Commit* const> sides) const {
    CommitIds common = ancestors_of(heads());
    for (const Commit* side : sides) {
        const CommitIds ancestors = ancestors_of({side->id});
        std::erase_if(common, [&ancestors](CommitId id) { return !ancestors.contains(id); });
    }
    const std::vector<const Commit*> bases = contenders_among(latest_among(common));
    // After merges that crossed, the bases may themselves disagree; then neither side can be called unchanged.
    return bases.size() == 1 ? bases.front() : nullptr;
}

bool Lineage::gives_way(const Commit& commit, const Commit& rival) const {
    const Version& mine = commit.version;
    const Version& theirs = rival.version;
    if (mine == theirs) {
        return false;
    }
    const Commit* base = base_of(std::array{&commit, &rival});
    if (base != nullptr && (mine == base->version || theirs == base->version)) {
        return mine == base->version;
    }
    if (mine.words == theirs.words) {
        return mine.verdict == ReviewVerdict::none && theirs.verdict != ReviewVerdict::none;
    }
    // To have approved or doubted the old words says nothing against new ones, but to have rejected the text does.
    return base != nullptr && mine.words == base->version.words && mine.verdict != ReviewVerdict::rejected;
}

std::vector<const Commit*> Lineage::contenders_among(const CommitIds& ids) const {
    std::vector<const Commit*> all;
    std::ranges::transform(ids, std::back_inserter(all), [this](CommitId id) { return find(id); });
    std::ranges::stable_partition(all, &Commit::is_decision);
    std::vector<const Commit*> left;
    for (const Commit* commit : all) {
        const auto beats_it = [&](const Commit* rival) { return gives_way(*commit, *rival); };
        const auto agrees = [commit](const Commit* other) {
            return other->version.words == commit->version.words && other->version.verdict == commit->version.verdict;
        };
        if (std::ranges::none_of(left, agrees) && std::ranges::none_of(all, beats_it)) {
            left.push_back(commit);
        }
    }
    // Three can give way to each other in a circle.
    return left.empty() ? all : left;
}

CommitId Lineage::add(Commit commit) {
    const CommitId id = commit.id = commit_id(key_, commit);
    if (find(id) == nullptr) {
        commits_.push_back(std::move(commit));
    }
    return id;
}

void Lineage::record(const Version& working, const Hand& hand) {
    if (const Commit* before = current(); working != (before != nullptr ? before->version : Version())) {
        shown_ = {add({.parents = shown_, .version = working, .hand = hand})};
    }
}

void Lineage::decide(const Version& version, const Hand& hand) {
    shown_ = {add({.parents = heads(), .version = version, .hand = hand, .is_decision = true})};
}

bool Lineage::has_all_of(const Lineage& other) const {
    return std::ranges::all_of(other.commits_, [this](const Commit& commit) { return find(commit.id) != nullptr; });
}

void Lineage::absorb(const Lineage& other) {
    for (const Commit& commit : other.commits_) {
        add(commit);
    }
}

void Lineage::recall(const Lineage& sent, const Hand& hand) {
    CommitIds lost;
    for (const Commit& commit : sent.commits_) {
        if (commit.hand.is_same_desk(hand) && find(commit.id) == nullptr) {
            lost.insert(commit.id);
        }
    }
    const CommitIds needed = sent.ancestors_of(lost);
    for (const Commit& commit : sent.commits_) {
        if (needed.contains(commit.id)) {
            add(commit);
        }
    }
    lost.merge(shown_);
    shown_ = latest_among(lost);
}

} // namespace verbena
