// Searching and filtering a corpus.
#pragma once

#include "corpus/entry.h"

#include <QString>

#include <optional>
#include <span>
#include <unordered_map>

namespace verbena {

/// Which entries the lists show. An entry must pass every part that is set.
struct EntryFilter {
    /// Words that must all occur in an entry's triples, texts, category or `eid`; or an entry's number.
    QString search;
    std::optional<std::string> category;
    std::optional<std::size_t> size;
    std::optional<Subset> subset;

    bool operator==(const EntryFilter&) const = default;
};

/// Remembers each entry's searchable text, so that a keystroke costs one scan.
class EntryFinder {
public:
    /// The positions of the entries that pass `filter`.
    std::vector<std::size_t> find(std::span<const Entry> corpus, const EntryFilter& filter);

    /// Call it with the entries that changed.
    void forget(std::span<const EntryId> ids);

private:
    const QString& searchable(const Entry& entry);

    std::unordered_map<EntryId, QString> searchable_;
};

} // namespace verbena
