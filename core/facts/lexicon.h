// How the entities and predicates of a corpus are said in one language.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

enum class SayingKind : std::uint8_t { entity, predicate };
template <>
inline constexpr std::array enum_names<SayingKind>{"entity", "predicate"};

enum class SayingSource : std::uint8_t { links, references, user };
template <>
inline constexpr std::array enum_names<SayingSource>{"links", "references", "user"};

/// One way to say an entity or a predicate. Its mutated and inflected forms count too.
struct Saying {
    SayingKind kind = SayingKind::entity;
    /// As triples spell it. Case, quotes and underscores do not matter.
    std::string term;
    std::string words;
    SayingSource source = SayingSource::user;
    /// The entries whose references showed it, as sorted `triple_set_key`s. Empty for links and the user's own.
    std::vector<std::uint64_t> witnesses;
    /// It would not have been learned with one witness less, so it is not used in checking any of them.
    bool needs_every_witness = false;

    bool operator==(const Saying&) const = default;
};

/// By kind and term, and the best attested first.
using Lexicon = std::vector<Saying>;

/// The same for entries with the same triples, in whatever order.
std::uint64_t triple_set_key(std::span<const Triple> triples);

/// Draws sayings from the entries' links and from aligning their references in `language`. A checker passes over what
/// only the entry being checked has shown, so a corpus may learn from itself.
Lexicon learn_lexicon(std::span<const Entry> entries, std::string_view language, const Monitor& monitor = {});

/// What a user has changed. It outlives any learning.
struct LexiconEdits {
    std::vector<Saying> added;
    std::vector<Saying> removed;

    /// Each undoes the other, and neither records a saying twice.
    void add(const Saying& saying);
    void remove(const Saying& saying);

    bool operator==(const LexiconEdits&) const = default;
};

/// A line for each edit: `+ entity | Wales | Cymru` or `- predicate | birthPlace | yn`.
std::string to_text(const LexiconEdits& edits);
/// Blank lines and lines that start with `#` are passed over. `name` is for the error that a bad line gives.
LexiconEdits parse_lexicon_edits(std::string_view text, std::string_view name);

Lexicon with_edits(Lexicon lexicon, const LexiconEdits& edits);

} // namespace verbena
