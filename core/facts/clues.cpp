#include "facts/clues.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace verbena {
namespace {

double subject_share_of(const AlignedEntity& entity) {
    return std::max(entity.own_share(), entity.share >= 0.75 ? entity.share : entity.own_scattered_share);
}

bool is_clear(const AlignedTriple& triple, const FactAlignment& alignment) {
    return alignment.entities[triple.object].own_share() >= clear_share &&
           subject_share_of(alignment.entities[triple.subject]) >= subject_share;
}

/// Rises from 0 towards 1, by less with each one.
double saturated(std::size_t count) {
    return 1 - std::pow(0.6, static_cast<double>(count));
}

double untranslatable_share(const SoughtName& name) {
    double weight = 0;
    for (const NamePart& part : name.parts) {
        weight += part.is_qualifier || part.is_minor || part.is_figure() || part.has_translation ? 0 : part.weight;
    }
    return name.weight > 0 ? weight / name.weight : 0;
}

/// Whether the language spells the word as English does, as Maltese does "runway".
bool is_borrowed(const SoughtName& name, std::size_t part) {
    return std::ranges::any_of(name.rewordings, [&](const Rewording& rewording) {
        return !rewording.is_english &&
               rewording.rendering->words.front().letters() == name.parts[part].spelling.letters();
    });
}

double share_left_in_english(const AlignedEntity& entity, const ParsedPassage& passage) {
    double share = 0;
    for (const PartHit& hit : entity.mentions.empty() ? std::span<const PartHit>() : entity.mentions.front().hits) {
        const SoughtName& name = *entity.mentions.front().name;
        const NamePart& part = name.parts[hit.parts.first];
        if (part.has_translation && !is_borrowed(name, hit.parts.first) &&
            part.spelling.letters() == passage.spelling(hit.words.first).letters()) {
            share += gain_of(hit, name) / name.weight;
        }
    }
    return share;
}

/// The clues that all triples of a text share.
TripleClues clues_of_text(const FactAlignment& alignment) {
    const ParsedPassage& passage = alignment.text.passage;
    std::size_t spare = 0;
    std::size_t strange = 0;
    std::size_t names = 0;
    bool has_pronoun = false;
    for (std::size_t index = 0; index < passage.size(); ++index) {
        const PassageWord& word = passage[index];
        has_pronoun |= word.traits.is_pronoun;
        if (word.is_content() && !word.is_digits && alignment.roles[index] == WordRole::free) {
            ++spare;
            strange += word.traits.is_known ? 0U : 1U;
            names += word.looks_like_name() ? 1U : 0U;
        }
    }
    const bool has_clear_triple = std::ranges::any_of(
        alignment.triples, [&](const AlignedTriple& triple) { return is_clear(triple, alignment); });
    return {.spare_words = saturated(spare),
            .strange_words = saturated(strange),
            .spare_names = saturated(names),
            .has_pronoun_subject = has_pronoun && !has_clear_triple,
            .is_english = passage.rules().is_english()};
}

/// What the clearly mentioned triples account for.
class ClearTriples {
public:
    explicit ClearTriples(const FactAlignment& alignment)
        : alignment_(&alignment), cue_uses_(alignment.roles.size()), entity_uses_(alignment.entities.size()) {
        for (const AlignedTriple& triple : alignment.triples) {
            if (!is_clear(triple, alignment)) {
                continue;
            }
            ++entity_uses_[triple.subject];
            ++entity_uses_[triple.object];
            const std::vector<std::size_t> words = cue_words(triple);
            for (const std::size_t word : words) {
                ++cue_uses_[word];
            }
            cued_pairs_[{triple.subject, triple.object}] += words.empty() ? 0U : 1U;
        }
    }

    void add_clues(TripleClues& clues, const AlignedTriple& triple) const {
        const std::size_t own_use = is_clear(triple, *alignment_) ? 1 : 0;
        const std::vector<std::size_t> words = cue_words(triple);
        const auto is_own = [&](std::size_t word) { return cue_uses_[word] <= own_use; };
        clues.has_own_cue = std::ranges::any_of(words, is_own);
        clues.is_object_taken = entity_uses_[triple.object] > own_use;
        const auto twins = cued_pairs_.find({triple.subject, triple.object});
        clues.lacks_cue = words.empty() && triple.has_known_cues;
        clues.has_twin = clues.lacks_cue && twins != cued_pairs_.end() && twins->second > 0 &&
                         alignment_->entities[triple.object].mentions.size() == 1;
    }

private:
    std::vector<std::size_t> cue_words(const AlignedTriple& triple) const {
        std::vector<std::size_t> words;
        for (const PartHit& cue : triple.cues) {
            if (!alignment_->has_role(cue.words, WordRole::name) &&
                (words.empty() || words.back() != cue.words.first)) {
                words.push_back(cue.words.first);
            }
        }
        return words;
    }

    const FactAlignment* alignment_;
    std::vector<std::size_t> cue_uses_;
    std::vector<std::size_t> entity_uses_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> cued_pairs_;
};

} // namespace

std::vector<TripleClues> gather_clues(const FactAlignment& alignment) {
    const ClearTriples clear(alignment);
    std::vector<TripleClues> all(alignment.triples.size(), clues_of_text(alignment));
    for (std::size_t index = 0; index < all.size(); ++index) {
        const AlignedTriple& triple = alignment.triples[index];
        const AlignedEntity& object = alignment.entities[triple.object];
        TripleClues& clues = all[index];
        clues.own_object = object.own_share();
        clues.object = object.share;
        clues.own_scattered_object = object.own_scattered_share;
        clues.scattered_object = object.scattered_share;
        clues.subject = subject_share_of(alignment.entities[triple.subject]);
        clues.untranslatable = clues.is_english ? 0 : untranslatable_share(*object.name);
        clues.left_in_english = share_left_in_english(object, alignment.text.passage);
        clues.is_figures = object.name->is_figures;
        clear.add_clues(clues, triple);
    }
    return all;
}

} // namespace verbena
