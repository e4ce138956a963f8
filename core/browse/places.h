// The strings of an entry that can be searched and replaced, each with its address.
#pragma once

#include "browse/snapshot.h"

#include <span>

namespace verbena {

/// `label` is the `eid` and the category.
enum class Area : std::uint8_t { label, triple, text, link, dbpedia_link, output };
template <>
inline constexpr std::array enum_names<Area>{"label", "triple", "text", "link", "dbpedia-link", "output"};

enum class TriplePart : std::uint8_t { subject, predicate, object };
template <>
inline constexpr std::array enum_names<TriplePart>{"subject", "predicate", "object"};

struct Place {
    Area area = Area::text;
    /// Into the entry's list of that area, or into the systems. Label 0 is the `eid`, and 1 the category.
    std::size_t index = 0;
    /// For triples and links.
    TriplePart part = TriplePart::subject;

    auto operator<=>(const Place&) const = default;
};

/// Where to look.
struct Scope {
    bool labels = false;
    bool triples = false;
    bool texts = false;
    bool links = false;
    bool outputs = false;
    /// Of texts and outputs; any, if not set. `it` includes `it-PE`.
    std::optional<std::string> language;

    /// `tag` is the language of a text or an output.
    bool includes(Area area, std::string_view tag) const;

    bool operator==(const Scope&) const = default;
};

/// A string at a place. It is valid while the entry and the systems are.
struct Passage {
    Place place;
    std::string_view text;
    /// Empty, except for texts and outputs.
    std::string_view language;
};

/// Replaces `passages` with those of `entry` in `scope`, in the order of their places.
void list_passages(const Entry& entry, const SystemList& systems, const Scope& scope, std::vector<Passage>& passages);

/// The triple's part, text or link's part at `place`. Null if the entry has none there.
std::string* editable_at(Entry& entry, Place place);

} // namespace verbena
