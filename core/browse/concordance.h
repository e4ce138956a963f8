// How a predicate is said: in the references of each language, and by each system.
#pragma once

#include "base/monitor.h"
#include "browse/filters.h"
#include "browse/places.h"
#include "text/text_range.h"

namespace verbena {

/// One text for one triple.
struct ConcordanceLine {
    EntryId entry{};
    std::size_t position = 0;
    /// The entry's number of triples.
    std::size_t size = 0;
    Triple triple;
    Place place;
    std::string text;
    /// Where the text names them, if that was found.
    std::optional<TextRange> subject;
    std::optional<TextRange> object;
    /// What to centre the line on: the words between the two names, or else one name, or else the text's start.
    TextRange keyword;
    /// Such as `X was born in Y`, with `X` for the subject. Empty unless the names stand together in one sentence.
    std::string wording;
};

struct Wording {
    std::string text;
    /// Into the lines of its voice. Their number is the wording's count.
    std::vector<std::size_t> lines;
};

/// The references of one language, or one system's outputs.
struct Voice {
    std::string language;
    std::optional<std::string> system;
    /// Those of the smallest entries first, since they say little else.
    std::vector<ConcordanceLine> lines;
    /// The most frequent first.
    std::vector<Wording> wordings;
};

struct ConcordanceRequest {
    /// `count_predicates` lists the choices.
    std::string predicate;
    /// All, if not set.
    std::optional<std::string> language;
    Filters filters;
};

/// By language, with the references before the systems. Stale and blank texts are left out. May run in the background.
std::vector<Voice> build_concordance(const Snapshot& snapshot, const ConcordanceRequest& request,
                                     const Monitor& monitor = {});

} // namespace verbena
