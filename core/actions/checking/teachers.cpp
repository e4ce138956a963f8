#include "actions/checking/teachers.h"

#include "actions/corpora/browse.h"
#include "actions/corpora/projects.h"
#include "base/hash.h"
#include "base/version.h"
#include "checking/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace verbena {
namespace {

/// Takes their texts from the teachers that are being checked, and returns how many had any.
std::size_t withhold_references(Corpus& teachers, std::span<const Entry> checked) {
    std::unordered_set<std::uint64_t> keys;
    for (const Entry& entry : checked) {
        // The checker itself keeps a train entry from learning from its own references.
        if (entry.subset != Subset::train) {
            keys.insert(triple_set_key(entry.triples));
        }
    }
    std::size_t withheld = 0;
    for (Entry& teacher : teachers) {
        if (keys.contains(triple_set_key(teacher.triples))) {
            withheld += teacher.texts.empty() ? 0U : 1U;
            teacher.texts.clear();
        }
    }
    return withheld;
}

std::string lexicon_digest(const Lexicon& lexicon) {
    constexpr std::size_t digits = 8;
    std::string sayings;
    for (const Saying& saying : lexicon) {
        sayings.append(saying.term).append("\t").append(saying.words).append("\n");
    }
    return lexicon.empty() ? "none" : hex_digest(HashKind::sha256, {sayings}).substr(0, digits);
}

} // namespace

Snapshot load_with_teachers(CorpusSource source, const Monitor& monitor) {
    const std::optional<Subset> subset = std::exchange(source.subset, std::nullopt);
    Snapshot snapshot = load_snapshot({.corpus = std::move(source)}, monitor);
    if (subset) {
        check_has_subset(*snapshot.corpus, *subset);
    }
    return snapshot;
}

void learn_also_from(CheckerSource& source, std::span<const fs::path> paths, std::span<const Entry> checked,
                     const Monitor& monitor) {
    if (paths.empty()) {
        return;
    }
    Corpus teachers = load_corpus(paths, BadFiles::fail, monitor);
    if (const std::size_t withheld = withhold_references(teachers, checked); withheld > 0) {
        monitor.warn(
            Message(plural("%1 of the entries to learn from are being checked, so their references teach nothing.")
                        .or_one("%1 of the entries to learn from is being checked, so its references teach nothing."),
                    withheld));
    }
    source.more_teachers = std::make_shared<const Corpus>(std::move(teachers));
}

void add_checked_systems(CheckerSource& source, const SystemList& systems, std::span<const fs::path> paths,
                         const Monitor& monitor) {
    source.systems.insert(source.systems.end(), systems.begin(), systems.end());
    if (paths.empty()) {
        return;
    }
    Corpus checked;
    std::ranges::copy_if(*source.corpus, std::back_inserter(checked), [&systems](const Entry& entry) {
        return std::ranges::any_of(systems,
                                   [&entry](const auto& system) { return system->outputs.contains(entry.id); });
    });
    learn_also_from(source, paths, checked, monitor);
}

std::string signature_of(const Checker& checker) {
    std::size_t overrides = 0;
    for (const auto& [entry, own] : checker.overrides()) {
        overrides += own.size();
    }
    return fmt::format("lang:{}|lexicon:{}|overrides:{}|verbena:{}", checker.language(),
                       lexicon_digest(checker.lexicon()), overrides, version());
}

} // namespace verbena
