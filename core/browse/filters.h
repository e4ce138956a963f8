// Choosing entries by what they are, rather than by what they say.
#pragma once

#include "base/monitor.h"
#include "browse/snapshot.h"

#include <set>

namespace verbena {

/// `no_text`: none in any language. `edited`: changed or added since the project was made.
/// `rejected`: one of its texts is.
enum class EntryState : std::uint8_t { stale, no_text, edited, has_problem, rejected };
template <>
inline constexpr std::array enum_names<EntryState>{"stale", "no-text", "edited", "problem", "rejected"};

/// Texts in a language that have between `fewest_words` and `most_words`, both included.
struct TextLengths {
    std::string language;
    std::size_t fewest_words = 0;
    std::size_t most_words = 0;

    bool operator==(const TextLengths&) const = default;
};

/// A text of the entry leaves out a fact, or gets one wrong.
struct MissingFact {
    /// Otherwise, in the references.
    bool in_outputs = true;
    /// Any, if not set.
    std::optional<std::string> system;
    std::optional<std::string> language;

    auto operator<=>(const MissingFact&) const = default;
};

/// As commands and settings spell it, without its language: `outputs`, `references`, or a system's name.
std::string to_text(const MissingFact& filter);
MissingFact parse_missing_fact(std::string_view text);

/// An entry must pass every part that is set.
struct Filters {
    std::optional<std::string> category;
    std::optional<std::size_t> size;
    std::optional<Subset> subset;
    std::optional<std::string> predicate;
    std::optional<std::string> with_language;
    std::optional<std::string> without_language;
    /// The entry has a text in this layer, by the name that users call it.
    std::optional<std::string> layer;
    std::optional<EntryState> state;
    /// The entry has such a text.
    std::optional<TextLengths> text_lengths;
    /// Slow the first time.
    std::optional<MissingFact> missing_fact;
    /// Only these entries, such as those of a problem or a wording.
    std::optional<std::set<EntryId>> ids;

    bool operator==(const Filters&) const = default;
};

/// The positions of the entries that pass, in order.
std::vector<std::size_t> filter_entries(const Snapshot& snapshot, const Filters& filters, const Monitor& monitor = {});

} // namespace verbena
