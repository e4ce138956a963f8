// What an alignment shows for and against each triple.
#pragma once

#include "facts/matching/alignment.h"

namespace verbena {

/// Each is from 0 to 1.
struct TripleClues {
    /// The shares of `AlignedEntity`.
    double own_object = 0;
    double object = 0;
    double own_scattered_object = 0;
    double scattered_object = 0;
    double subject = 0;

    /// The share of the object that the language's vocabulary has no word for, if the text is not in English.
    double untranslatable = 0;
    /// The share that stands in English although it has one.
    double left_in_english = 0;
    /// How many words nothing accounts for: of any kind, those that the vocabulary lacks too, and those with capitals.
    double spare_words = 0;
    double strange_words = 0;
    double spare_names = 0;

    /// The language has words that signal the predicate, and the text has none of them.
    bool lacks_cue = false;
    /// A word signals the predicate, and that of no other clearly mentioned triple.
    bool has_own_cue = false;
    /// Another triple, whose ends are both found, has the same object or has it as its subject.
    bool is_object_taken = false;
    /// A triple with the same two ends has a cue, and accounts for the only mention of the object.
    bool has_twin = false;
    /// The text has a pronoun, and no triple with both ends found.
    bool has_pronoun_subject = false;
    bool is_figures = false;
    bool is_english = false;
};

std::vector<TripleClues> gather_clues(const FactAlignment& alignment);

/// From this share on, a subject counts as named. Texts shorten subjects more than objects.
inline constexpr double subject_share = 0.3;

} // namespace verbena
