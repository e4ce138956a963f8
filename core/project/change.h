// The edits that a project can take. A change set holds several, and is stored and undone as one.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"
#include "project/item.h"
#include "project/system.h"

#include <optional>
#include <variant>

namespace verbena {

/// Replaces the entry with this id, or adds a new one.
struct PutEntry {
    Entry entry;
    /// A new entry goes in front of this one, or else at the end.
    std::optional<EntryId> before;
};

struct RemoveEntry {
    EntryId id{};
};

/// Stores a writing under a name, or without a text removes it.
struct PutWriting {
    ItemKind kind = ItemKind::prompt;
    std::string name;
    std::optional<std::string> text;
};

/// Adds a system, or replaces the one with its name and language.
struct PutSystem {
    System system;
};

struct RemoveSystem {
    std::string name;
    std::string language;
};

using Change = std::variant<PutEntry, RemoveEntry, PutWriting, PutSystem, RemoveSystem>;

struct ChangeSet {
    /// What the Edit menu shows after "Undo", such as "Edit triples".
    Message title;
    std::vector<Change> changes;
};

/// What became different, so that views know what to redraw and where to go after an undo.
struct Difference {
    std::vector<EntryId> entries;
    /// Entries came or went, so positions may have moved.
    bool entry_list = false;
    std::vector<ItemKey> writings;
    bool systems = false;

    bool empty() const { return entries.empty() && !entry_list && writings.empty() && !systems; }
    std::vector<std::string> names_of(ItemKind kind) const;
};

} // namespace verbena
