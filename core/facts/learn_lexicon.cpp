#include "facts/lexicon.h"
#include "facts/observations.h"
#include "facts/saying_index.h"
#include "text/folding.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

/// How a phrase goes with a term, in triple sets.
struct Association {
    /// Sets that may have unknown words for the term, and of those the ones that have the phrase to spare.
    std::size_t open = 0;
    std::size_t witnesses = 0;
    /// Sets without the term that have the phrase.
    std::size_t strays = 0;

    Association without_a_witness() const { return {.open = open - 1, .witnesses = witnesses - 1, .strays = strays}; }

    bool is_strong(SayingKind kind) const {
        // A predicate is said in more ways than an entity, and shares them with others.
        return kind == SayingKind::entity ? witnesses >= 2 && witnesses >= 2 * strays && witnesses * 4 >= open
                                          : witnesses >= 4 && witnesses >= strays && witnesses * 7 >= open;
    }
};

/// Of two sayings of which one holds the other, the longer stays if it has most of the shorter's witnesses: so "Unol
/// Daleithiau" outdoes both "Unol" and "Unol Daleithiau lle ganwyd".
bool outdoes(const Saying& first, const Saying& second) {
    const bool is_longer = first.words.size() > second.words.size();
    const Saying& longer = is_longer ? first : second;
    const Saying& shorter = is_longer ? second : first;
    const bool longer_stays = longer.witnesses.size() * 4 >= shorter.witnesses.size() * 3;
    return first.words.size() != second.words.size() && is_longer == longer_stays &&
           (!first.needs_every_witness || second.needs_every_witness) &&
           fold(longer.words).find(fold(shorter.words)) != std::string::npos;
}

void drop_outdone(Lexicon& sayings) {
    const Lexicon all = sayings;
    std::erase_if(sayings, [&all](const Saying& saying) {
        return std::ranges::any_of(all, [&saying](const Saying& other) { return outdoes(other, saying); });
    });
}

class Associator {
public:
    Associator(std::span<const Observation> observations, const LanguageRules& rules) : rules_(&rules) {
        for (const Observation& observation : observations) {
            for (const auto& [term, is_open] : observation.terms) {
                by_term_[term].push_back(&observation);
            }
            for (const std::uint64_t hash : observation.phrases) {
                ++sets_with_phrase_[hash];
            }
        }
    }

    void add_sayings(Lexicon& lexicon, const Monitor& monitor) const {
        for (const auto& [term, observations] : by_term_) {
            monitor.throw_if_stopped();
            std::ranges::move(sayings_for(term, observations), std::back_inserter(lexicon));
        }
    }

private:
    using Sets = std::vector<const Observation*>;

    /// The phrases that could say `term`, each with its witnesses.
    std::unordered_map<std::uint64_t, Sets> candidates_for(const LexiconTerm& term, const Sets& open) const {
        // One item is not the list, nor one word a long title.
        const double weight = term.first == SayingKind::entity ? seek_entity(term.second, *rules_, {}).weight : 0;
        std::unordered_map<std::uint64_t, Sets> candidates;
        for (const Observation* observation : open) {
            for (const auto& [hash, spare] : observation->spare_phrases) {
                const bool fits = term.first == SayingKind::entity
                                      ? static_cast<double>(spare.content_words) * 2.5 >= weight
                                      : spare.content_words == 1 && spare.is_free;
                if (fits) {
                    candidates[hash].push_back(observation);
                }
            }
        }
        return candidates;
    }

    Lexicon sayings_for(const LexiconTerm& term, const Sets& observations) const {
        Sets open;
        std::ranges::copy_if(observations, std::back_inserter(open),
                             [&term](const Observation* set) { return set->terms.at(term); });
        Lexicon sayings;
        for (const auto& [hash, witnesses] : candidates_for(term, open)) {
            Association association{.open = open.size(), .witnesses = witnesses.size()};
            if (!association.is_strong(term.first)) {
                continue;
            }
            association.strays = sets_with_phrase_.at(hash);
            for (const Observation* observation : observations) {
                association.strays -= std::ranges::binary_search(observation->phrases, hash) ? 1U : 0U;
            }
            if (association.is_strong(term.first)) {
                sayings.push_back({.kind = term.first,
                                   .term = term.second,
                                   .words = witnesses.front()->spare_phrases.at(hash).words,
                                   .source = SayingSource::references,
                                   .needs_every_witness = !association.without_a_witness().is_strong(term.first)});
                std::ranges::transform(witnesses, std::back_inserter(sayings.back().witnesses),
                                       &Observation::triple_set);
            }
        }
        drop_outdone(sayings);
        std::ranges::sort(sayings, [](const Saying& first, const Saying& second) {
            return std::pair(second.witnesses.size(), first.words) < std::pair(first.witnesses.size(), second.words);
        });
        return sayings;
    }

    const LanguageRules* rules_;
    std::map<LexiconTerm, Sets> by_term_;
    std::unordered_map<std::uint64_t, std::size_t> sets_with_phrase_;
};

} // namespace

Lexicon learn_lexicon(std::span<const Entry> entries, std::string_view language, const Monitor& monitor) {
    monitor.report({.activity = Message(phrase("Learning how entities are said"))});
    Lexicon lexicon;
    std::set<std::string> linked;
    for (const Entry& entry : entries) {
        for (Saying& saying : sayings_of_links(entry, language)) {
            if (linked.insert(term_key(saying.term) + '\n' + fold(saying.words)).second) {
                lexicon.push_back(std::move(saying));
            }
        }
    }
    const std::vector<Observation> observations = observe_references(entries, language, monitor);
    Associator(observations, *language_rules(language)).add_sayings(lexicon, monitor);
    return with_edits(std::move(lexicon), {});
}

} // namespace verbena
