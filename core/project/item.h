// What a project is made of, as its store sees it: named records. A new kind of thing needs no new table.
#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace verbena {

/// From `prompt` on they are writings: named pieces of text, which the store keeps without looking inside.
enum class ItemKind : std::uint8_t {
    entry,
    system,
    source,
    prompt,
    dictionary,
    recipe,
    notes,
    facts,
    review,
    glossary,
    team,
    ratings
};
template <>
inline constexpr std::array enum_names<ItemKind>{"entry", "system", "source", "prompt",   "dictionary", "recipe",
                                                 "notes", "facts",  "review", "glossary", "team",       "ratings"};

/// The writings of one kind, by name.
using Writings = std::map<std::string, std::string>;

struct ItemKey {
    ItemKind kind = ItemKind::entry;
    std::string name;

    auto operator<=>(const ItemKey&) const = default;
};

struct Item {
    ItemKey key;
    /// Nothing for an item that is removed.
    std::optional<std::string> record;
};

/// The number of a change set. They count up from that of a project's creation.
using Revision = std::int64_t;
inline constexpr Revision first_revision = 1;

enum class StepKind : std::uint8_t { create, edit, undo, redo };
template <>
inline constexpr std::array enum_names<StepKind>{"create", "edit", "undo", "redo"};

} // namespace verbena
