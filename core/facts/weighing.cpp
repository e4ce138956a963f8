#include "facts/weighing.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// The likelihoods between which the check is unsure.
constexpr double least_unsure = 0.35;
constexpr double least_mentioned = 0.65;

/// The weights are those of a logistic regression, rounded. docs/fact-check.md says what it was fitted on.
double likelihood_of(const TripleClues& clues) {
    const double object = std::min(1.0, clues.own_object / full_share);
    const double subject = std::min(1.0, clues.subject / 0.6);
    const double found = 2.7 * object * object + 0.5 * clues.object + 3.9 * clues.own_scattered_object +
                         1.7 * clues.scattered_object + 5.5 * subject + (clues.has_own_cue ? 2.7 : 0);
    // An end that was not found may be among the words that nothing explains.
    const double hidden_object =
        1.4 * clues.spare_words + 1.2 * clues.spare_names + 1.6 * clues.untranslatable * clues.strange_words;
    const double hidden_subject = (clues.is_english ? 0 : 2.6 * clues.strange_words) +
                                  (clues.has_pronoun_subject ? 2.2 : 0) - (clues.is_object_taken ? 1.9 : 0);
    const double odds = -9.7 + found + (1 - object) * hidden_object + (1 - subject) * hidden_subject;
    return 1 / (1 + std::exp(-odds));
}

/// English words and numbers need no translating, so no unexplained word can be hiding them.
bool is_surely_absent(const TripleClues& clues) {
    // A year alone is less than half of a date.
    return clues.is_figures ? clues.scattered_object < clear_share : clues.is_english && clues.scattered_object < 0.15;
}

/// "Mentioned" needs words to show for both ends.
bool has_both_ends(const TripleClues& clues) {
    const bool has_object = clues.own_object >= (clues.is_figures ? full_share : subject_share);
    return has_object && (clues.subject >= subject_share || clues.has_pronoun_subject) && !clues.has_twin;
}

/// A mention is worth a little less if it shortens a name, leaves it in English, or has no word for the relation.
double evidence_of_mention(const TripleClues& clues) {
    const auto shortfall = [](double share) { return std::max(0.0, 1 - share / full_share); };
    return 1 - 0.2 * shortfall(clues.own_object) - (clues.has_pronoun_subject ? 0 : 0.1 * shortfall(clues.subject)) -
           0.1 * clues.left_in_english - (clues.lacks_cue ? 0.05 : 0);
}

} // namespace

Weighing weigh(const TripleClues& clues) {
    const double likelihood = likelihood_of(clues);
    if (likelihood < least_unsure || is_surely_absent(clues)) {
        const bool is_in_part = clues.object >= subject_share && clues.subject >= subject_share;
        return {.verdict = Verdict::missing, .evidence = is_in_part ? std::min(likelihood, least_unsure) : 0};
    }
    if (likelihood < least_mentioned || !has_both_ends(clues)) {
        return {.verdict = Verdict::unsure, .evidence = std::min(likelihood, least_mentioned)};
    }
    return {.verdict = Verdict::mentioned, .evidence = evidence_of_mention(clues)};
}

} // namespace verbena
