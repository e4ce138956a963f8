// What a corpus's references leave unexplained, which is what a lexicon is learned from.
#pragma once

#include "facts/lexicon.h"

#include <map>

namespace verbena {

using LexiconTerm = std::pair<SayingKind, std::string>;

struct SparePhrase {
    /// As they were first written.
    std::string words;
    std::size_t content_words = 0;
    /// No word of it shows any entity even in part.
    bool is_free = false;
};

/// Of the references of all entries with one triple set.
struct Observation {
    std::uint64_t triple_set = 0;
    /// The predicates and the entities, and whether a reference may have words for each that are not known yet.
    std::map<LexiconTerm, bool> terms;
    /// The hashes of all runs of a few words, sorted.
    std::vector<std::uint64_t> phrases;
    /// Those that no fully found entity and no cue accounts for.
    std::map<std::uint64_t, SparePhrase> spare_phrases;
};

/// By triple set. Each entry is aligned with its own links alone, so what it shows owes nothing to other entries.
std::vector<Observation> observe_references(std::span<const Entry> entries, std::string_view language,
                                            const Monitor& monitor);

} // namespace verbena
