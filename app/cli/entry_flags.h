// The flags that change an entry, for `project add` and `project edit`.
#pragma once

#include "corpus/entry.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace verbena {

/// The changes to one of an entry's lists. Numbers count from 1, as the list was before the command.
struct ListFlags {
    std::vector<std::string> add;
    /// A number and a value in turn.
    std::vector<std::string> set;
    std::vector<std::string> remove;
};

struct EntryFlags {
    std::vector<std::string> triples;
    std::optional<std::string> triples_file;
    std::optional<std::string> category;
    std::optional<Subset> subset;
    ListFlags texts;
    std::optional<std::string> language;
    std::vector<std::string> confirmed_texts;
    std::vector<std::string> rejected_texts;
    std::vector<std::string> accepted_texts;
    /// A text's number and its source's in turn.
    std::vector<std::string> sources;
    ListFlags links;
    std::optional<std::string> direction;
    bool dbpedia_links = false;
};

enum class EntryIs : std::uint8_t { being_added, there };
void add_entry_flags(CLI::App& command, EntryFlags& flags, EntryIs entry);

/// Reads the triples at once, so that their file is read only once. `flags` must outlive the result.
std::function<void(Entry&)> edit_asked_by(const EntryFlags& flags);

} // namespace verbena
