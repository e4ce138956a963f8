// Kinds of entries, for breaking a score down.
#pragma once

#include "base/message.h"
#include "prompts/split_plan.h"

namespace verbena {

/// `splitting` parts the entries that split and generate cuts up from those that it leaves whole.
enum class Grouping : std::uint8_t { category, size, shape, predicate, familiarity, splitting };
template <>
inline constexpr std::array enum_names<Grouping>{"category", "size", "shape", "predicate", "seen", "splitting"};
inline constexpr std::array all_groupings{Grouping::category,  Grouping::size,        Grouping::shape,
                                          Grouping::predicate, Grouping::familiarity, Grouping::splitting};

/// Such as "Triple count".
Message title_of(Grouping grouping);
Message explanation_of(Grouping grouping);

struct EntryGroup {
    std::string name;
    /// Ascending.
    std::vector<std::size_t> segments;
};

/// Sorts the `segments` of `entries` into groups, none of them empty. An entry is in the group of each of its
/// predicates, the most frequent of which comes first, and in no group if its familiarity is unknown.
std::vector<EntryGroup> group_entries(std::span<const Entry> entries, std::span<const std::size_t> segments,
                                      Grouping grouping,
                                      const SplitSettings& split = {.strategy = SplitStrategy::subject});

} // namespace verbena
