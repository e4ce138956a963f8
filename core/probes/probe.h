// A small change to an entry's triples, which a faithful model's text must follow.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"

namespace verbena {

enum class ProbeKind : std::uint8_t { entity, number, drop, reorder };
template <>
inline constexpr std::array enum_names<ProbeKind>{"entity", "number", "drop", "reorder"};

inline constexpr std::array all_probe_kinds{ProbeKind::entity, ProbeKind::number, ProbeKind::drop, ProbeKind::reorder};

/// Such as "Swap an entity".
Message title_of(ProbeKind kind);
/// Why `make_probe` gives nothing, such as "No triple has a number."
Message why_impossible(ProbeKind kind);

struct ProbeChoice {
    ProbeKind kind = ProbeKind::entity;
    /// Of the text. An invented name's link is written in its script, unless the link names another language.
    std::string language;
    /// The same seed and triples give the same probe.
    std::uint64_t seed = 1;
    /// The triple to change, drop or move. If not set, the seed picks one.
    std::optional<std::size_t> triple;
};

struct Probe {
    ProbeKind kind = ProbeKind::entity;
    /// The entry with its new triples and links, and without texts.
    Entry changed;
    /// For each of its triples, the place that it had before.
    std::vector<std::size_t> origins;
    /// The triples that were changed, dropped or moved, by their places before.
    std::vector<std::size_t> touched;
    /// The name or number that was replaced, and what stands there now. Empty for the other kinds.
    std::string old_value;
    std::string new_value;
    /// Such as "Aarhus becomes Velmora."
    Message description;
};

/// Nothing if the entry, or the chosen triple, has no name or number to change, or if there is only one triple to drop
/// or move.
std::optional<Probe> make_probe(const Entry& entry, const ProbeChoice& choice);

} // namespace verbena
