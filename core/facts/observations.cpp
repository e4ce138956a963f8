#include "facts/observations.h"

#include "base/parallel.h"
#include "facts/saying_index.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr std::size_t longest_saying = 5;
/// Past this, an entry's terms and spare words tell little about each other, and pairing them all would take long.
constexpr std::size_t most_triples_to_learn_from = 20;
constexpr double settled_share = 0.7;

/// For each word, whether a cue, a number or a fully found entity accounts for it.
std::vector<bool> settled_words(const FactAlignment& alignment) {
    std::vector<bool> is_settled(alignment.roles.size());
    for (std::size_t word = 0; word < is_settled.size(); ++word) {
        is_settled[word] = alignment.roles[word] == WordRole::cue || alignment.text.passage[word].is_digits;
    }
    for (const AlignedEntity& entity : alignment.entities) {
        for (const Mention& mention : entity.mentions) {
            if (entity.share >= settled_share && mention.own_share > 0) {
                std::fill_n(is_settled.begin() + static_cast<std::ptrdiff_t>(mention.words.first), mention.words.size(),
                            true);
            }
        }
    }
    return is_settled;
}

/// The runs from `first` that end in a content word and hold no punctuation.
void add_phrases(Observation& observation, const FactAlignment& alignment, const std::vector<bool>& is_settled,
                 std::size_t first) {
    const ParsedPassage& passage = alignment.text.passage;
    std::uint64_t hash = 0;
    std::size_t content_words = 0;
    bool is_spare = true;
    for (std::size_t last = first; last < std::min(passage.size(), first + longest_saying); ++last) {
        if (last > first && passage.gap_before(last).find_first_of(".,;:()\n") != std::string_view::npos) {
            return;
        }
        hash = hash * 31 + std::hash<std::string>()(passage.spelling(last).letters());
        is_spare &= !is_settled[last];
        if (!passage[last].is_content()) {
            continue;
        }
        ++content_words;
        observation.phrases.push_back(hash);
        if (const Stretch words{.first = first, .end = last + 1}; is_spare) {
            observation.spare_phrases.try_emplace(
                hash, SparePhrase{.words = std::string(passage.range_of(words).of(passage.text())),
                                  .content_words = content_words,
                                  .is_free = !alignment.has_role(words, WordRole::name_fragment)});
        }
    }
}

void observe(Observation& observation, std::span<const Triple> triples, const FactAlignment& alignment) {
    for (const AlignedEntity& entity : alignment.entities) {
        observation.terms[{SayingKind::entity, std::string(entity.term)}] |=
            entity.share < settled_share && !entity.name->is_figures;
    }
    for (const Triple& triple : triples) {
        observation.terms[{SayingKind::predicate, triple.predicate}] = true;
    }
    const std::vector<bool> is_settled = settled_words(alignment);
    for (std::size_t first = 0; first < is_settled.size(); ++first) {
        if (alignment.text.passage[first].is_content()) {
            add_phrases(observation, alignment, is_settled, first);
        }
    }
}

} // namespace

std::vector<Observation> observe_references(std::span<const Entry> entries, std::string_view language,
                                            const Monitor& monitor) {
    std::map<std::uint64_t, std::vector<const Entry*>> entries_by_set;
    for (const Entry& entry : entries) {
        if (entry.triples.size() <= most_triples_to_learn_from && has_references(entry, language)) {
            entries_by_set[triple_set_key(entry.triples)].push_back(&entry);
        }
    }
    std::vector<Observation> observations;
    observations.reserve(entries_by_set.size());
    for (const auto& [triple_set, same] : entries_by_set) {
        observations.push_back({.triple_set = triple_set});
    }
    const std::shared_ptr<const LanguageRules> rules = language_rules(language);
    parallel_for(observations.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        Observation& observation = observations[index];
        for (const Entry* entry : entries_by_set.at(observation.triple_set)) {
            const SayingIndex links(sayings_of_links(*entry, language), *rules);
            for (const std::string& text : references_of(*entry, language)) {
                observe(observation, entry->triples,
                        align(entry->triples, text, *rules, links.added_to({}, observation.triple_set)));
            }
        }
        std::ranges::sort(observation.phrases);
        observation.phrases.erase(std::ranges::unique(observation.phrases).begin(), observation.phrases.end());
    });
    return observations;
}

} // namespace verbena
