#include "facts/verdicts.h"

#include "facts/substitutes.h"
#include "facts/weighing.h"

#include <algorithm>

namespace verbena {
namespace {

/// The best mention, and the others that are nearly as good.
std::vector<TextRange> ranges_of(const AlignedEntity& entity, const ParsedPassage& passage) {
    std::vector<TextRange> ranges;
    const bool has_own_words = entity.own_share() >= subject_share;
    for (const Mention& mention : entity.mentions) {
        const bool is_shown = has_own_words ? mention.own_share >= std::min(entity.own_share(), 0.4)
                                            : mention.share >= std::max(entity.share, subject_share);
        if (is_shown) {
            ranges.push_back(passage.range_of(mention.words));
        }
    }
    std::ranges::sort(ranges);
    return ranges;
}

/// The cue that is nearest to the object.
std::vector<TextRange> cue_ranges(const AlignedTriple& triple, const FactAlignment& alignment) {
    const std::vector<Mention>& mentions = alignment.entities[triple.object].mentions;
    const Stretch object = mentions.empty() ? Stretch() : mentions.front().words;
    const PartHit* nearest = nullptr;
    for (const PartHit& cue : triple.cues) {
        const bool is_nearer = nearest == nullptr || cue.words.distance_to(object) < nearest->words.distance_to(object);
        if (is_nearer && !alignment.has_role(cue.words, WordRole::name)) {
            nearest = &cue;
        }
    }
    return nearest != nullptr ? std::vector{alignment.text.passage.range_of(nearest->words)} : std::vector<TextRange>();
}

std::vector<TextRange> pronoun_ranges(const ParsedPassage& passage) {
    const auto pronoun =
        std::ranges::find_if(passage.words(), [](const PassageWord& word) { return word.traits.is_pronoun; });
    return pronoun != passage.words().end() ? std::vector{pronoun->range} : std::vector<TextRange>();
}

/// The names and the words that a reason speaks of.
struct Wordings {
    std::string subject;
    std::string object;
    /// Empty if the text has none.
    std::string_view object_words;
    std::string_view cue_words;
};

Message why_mentioned(const TripleClues& clues, const Wordings& words) {
    if (clues.subject < subject_share) {
        return Message(phrase("The text has “%1”, and a pronoun for “%2”."), words.object_words, words.subject);
    }
    return words.object_words == words.object
               ? Message(phrase("The text has “%1” and its subject."), words.object)
               : Message(phrase("The text has “%1” for “%2”, and its subject."), words.object_words, words.object);
}

Message why_not_mentioned(const TripleClues& clues, const Wordings& words, Verdict verdict) {
    if (words.object_words.empty()) {
        if (verdict == Verdict::missing) {
            return Message(phrase("Nothing in the text says “%1”."), words.object);
        }
        return words.cue_words.empty()
                   ? Message(phrase("“%1” was not found, but words that nothing else explains may say it."),
                             words.object)
                   : Message(phrase("“%1” was not found, but “%2” suggests the relation."), words.object,
                             words.cue_words);
    }
    if (clues.object >= clear_share && clues.own_object < subject_share) {
        return Message(phrase("The text has “%1” only in saying something else."), words.object_words);
    }
    if (clues.own_object >= clear_share && clues.subject < subject_share) {
        return Message(phrase("The text has “%1”, but nothing for “%2”."), words.object_words, words.subject);
    }
    if (clues.has_twin) {
        return Message(phrase("The text has “%1” once, and for another triple’s relation."), words.object_words);
    }
    return Message(phrase("The text has “%1”, which is only part of “%2”, or only like it."), words.object_words,
                   words.object);
}

TripleCheck judge(const AlignedTriple& triple, const TripleClues& clues, const std::optional<Stretch>& substitute,
                  const FactAlignment& alignment) {
    const ParsedPassage& passage = alignment.text.passage;
    const AlignedEntity& subject = alignment.entities[triple.subject];
    const AlignedEntity& object = alignment.entities[triple.object];
    const bool has_pronoun_subject = clues.has_pronoun_subject && clues.subject < subject_share;
    TripleCheck check{.subject = has_pronoun_subject ? pronoun_ranges(passage) : ranges_of(subject, passage),
                      .predicate = cue_ranges(triple, alignment),
                      .object = substitute ? std::vector{passage.range_of(*substitute)} : ranges_of(object, passage),
                      .has_pronoun_subject = has_pronoun_subject};
    const auto longest_of = [&passage](const std::vector<TextRange>& ranges) {
        return ranges.empty() ? std::string_view() : std::ranges::max(ranges, {}, &TextRange::size).of(passage.text());
    };
    const Wordings words{.subject = readable_term(subject.term),
                         .object = readable_term(object.term),
                         .object_words = longest_of(check.object),
                         .cue_words = longest_of(check.predicate)};
    if (substitute) {
        check.verdict = Verdict::wrong;
        check.reason =
            Message(phrase("The text has “%1” where the triple has “%2”."), words.object_words, words.object);
        return check;
    }
    const auto [verdict, evidence] = weigh(clues);
    check.verdict = verdict;
    check.evidence = evidence;
    check.reason =
        verdict == Verdict::mentioned ? why_mentioned(clues, words) : why_not_mentioned(clues, words, verdict);
    return check;
}

} // namespace

std::vector<TripleCheck> judge_triples(FactAlignment& alignment) {
    const std::vector<TripleClues> clues = gather_clues(alignment);
    const std::vector<std::optional<Stretch>> substitutes = find_substitutes(alignment, clues);
    std::vector<TripleCheck> checks;
    checks.reserve(clues.size());
    for (std::size_t triple = 0; triple < clues.size(); ++triple) {
        checks.push_back(judge(alignment.triples[triple], clues[triple], substitutes[triple], alignment));
    }
    return checks;
}

} // namespace verbena
