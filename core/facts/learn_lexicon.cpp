#include "base/parallel.h"
#include "facts/lexicon.h"
#include "facts/saying_index.h"
#include "text/folding.h"

#include <algorithm>
#include <map>
#include <set>

namespace verbena {
namespace {

/// When words that stand where a term was not found are taken to say it. All counts are of triple sets.
struct Standard {
    std::size_t witnesses = 0;
    /// Of the sets that have the words to spare, the share that lacks the term.
    double precision = 0;
    /// Of the sets that lack the term, the share that has the words to spare.
    double recall = 0;

    bool is_met(std::size_t both, std::size_t with_words, std::size_t with_term) const {
        const auto count = static_cast<double>(both);
        return both >= witnesses && count >= precision * static_cast<double>(with_words) &&
               count >= recall * static_cast<double>(with_term);
    }
};

constexpr Standard entity_standard{.witnesses = 2, .precision = 0.7, .recall = 0.3};
constexpr Standard predicate_standard{.witnesses = 4, .precision = 0.7, .recall = 0.15};
constexpr std::size_t longest_saying = 5;
/// Past this, an entry's terms and spare words tell little about each other, and pairing them all would take long.
constexpr std::size_t most_terms = 20;

/// What the references of the entries with one triple set leave open.
struct Observation {
    std::set<std::pair<SayingKind, std::string>> terms;
    /// Folded, and as first written.
    std::map<std::string, std::string> spare_words;
};

bool is_spare(const FactAlignment& alignment, std::size_t word, const std::vector<bool>& is_settled) {
    return !is_settled[word] && alignment.roles[word] != WordRole::cue && !alignment.text.passage[word].is_digits;
}

void add_spare_words(Observation& observation, const FactAlignment& alignment, const std::vector<bool>& is_settled) {
    const ParsedPassage& passage = alignment.text.passage;
    for (std::size_t first = 0; first < passage.size(); ++first) {
        const std::size_t limit =
            passage[first].is_content() ? std::min(passage.size(), first + longest_saying) : first;
        for (std::size_t last = first; last < limit && is_spare(alignment, last, is_settled); ++last) {
            if (last > first && passage.gap_before(last).find_first_of(".,;:()\n") != std::string_view::npos) {
                break;
            }
            if (passage[last].is_content()) {
                const std::string_view words = passage.range_of({.first = first, .end = last + 1}).of(passage.text());
                observation.spare_words.try_emplace(fold(words), words);
            }
        }
    }
}

void observe(Observation& observation, const Entry& entry, std::string_view text, const LanguageRules& rules,
             const ExtraSayings& links) {
    constexpr double settled_share = 0.7;
    const FactAlignment alignment = align(entry.triples, text, rules, links);
    std::vector<bool> is_settled(alignment.roles.size());
    for (const AlignedEntity& entity : alignment.entities) {
        if (entity.share < settled_share && !entity.name->is_figures) {
            observation.terms.emplace(SayingKind::entity, entity.term);
        }
        for (const Mention& mention : entity.mentions) {
            if (entity.share >= settled_share && mention.own_share > 0) {
                std::fill_n(is_settled.begin() + static_cast<std::ptrdiff_t>(mention.words.first), mention.words.size(),
                            true);
            }
        }
    }
    for (const Triple& triple : entry.triples) {
        observation.terms.emplace(SayingKind::predicate, triple.predicate);
    }
    add_spare_words(observation, alignment, is_settled);
}

using Observations = std::vector<std::pair<std::uint64_t, Observation>>;

/// By key. Each entry is aligned with its own links alone, so that what it shows depends on no other's references.
Observations observe_all(std::span<const Entry> entries, std::string_view language, const Monitor& monitor) {
    std::map<std::uint64_t, std::vector<const Entry*>> entries_by_key;
    for (const Entry& entry : entries) {
        if (entry.triples.size() <= most_terms && has_references(entry, language)) {
            entries_by_key[triple_set_key(entry.triples)].push_back(&entry);
        }
    }
    Observations observations;
    observations.reserve(entries_by_key.size());
    for (const auto& [key, same] : entries_by_key) {
        observations.emplace_back(key, Observation());
    }
    const std::shared_ptr<const LanguageRules> rules = language_rules(language);
    parallel_for(observations.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        auto& [key, observation] = observations[index];
        for (const Entry* entry : entries_by_key.at(key)) {
            const SayingIndex links(sayings_of_links(*entry, language), *rules);
            for (const std::string& text : references_of(*entry, language)) {
                observe(observation, *entry, text, *rules, links.added_to({}, key));
            }
        }
    });
    return observations;
}

/// "Unol" adds nothing to "Unol Daleithiau", and would be found where the entity is not.
void drop_fragments(Lexicon& sayings) {
    const Lexicon all = sayings;
    std::erase_if(sayings, [&all](const Saying& fragment) {
        return std::ranges::any_of(all, [&fragment](const Saying& whole) {
            return !whole.needs_every_witness == !fragment.needs_every_witness &&
                   whole.words.size() > fragment.words.size() &&
                   whole.witnesses.size() * 4 >= fragment.witnesses.size() * 3 &&
                   fold(whole.words).find(fold(fragment.words)) != std::string::npos;
        });
    });
}

class Associator {
public:
    explicit Associator(const Observations& observations) {
        for (const auto& keyed : observations) {
            for (const auto& term : keyed.second.terms) {
                by_term_[term].push_back(&keyed);
            }
            for (const auto& [folded, words] : keyed.second.spare_words) {
                ++sets_with_words_[folded];
            }
        }
    }

    void add_sayings(Lexicon& lexicon, const Monitor& monitor) const {
        for (const auto& [term, observations] : by_term_) {
            monitor.throw_if_stopped();
            std::ranges::move(sayings_for(term.first, term.second, observations), std::back_inserter(lexicon));
        }
    }

private:
    using Witnesses = std::vector<const Observations::value_type*>;

    Lexicon sayings_for(SayingKind kind, const std::string& term, const Witnesses& observations) const {
        std::unordered_map<std::string_view, Witnesses> by_words;
        for (const auto* keyed : observations) {
            for (const auto& [folded, words] : keyed->second.spare_words) {
                if (kind == SayingKind::entity || folded.find(' ') == std::string::npos) {
                    by_words[folded].push_back(keyed);
                }
            }
        }
        const Standard& standard = kind == SayingKind::entity ? entity_standard : predicate_standard;
        Lexicon sayings;
        for (const auto& [folded, witnesses] : by_words) {
            const std::size_t with_words = sets_with_words_.at(folded);
            if (!standard.is_met(witnesses.size(), with_words, observations.size())) {
                continue;
            }
            Saying& saying =
                sayings.emplace_back(Saying{.kind = kind, .term = term, .source = SayingSource::references});
            saying.words = witnesses.front()->second.spare_words.at(std::string(folded));
            std::ranges::transform(witnesses, std::back_inserter(saying.witnesses),
                                   [](const auto* keyed) { return keyed->first; });
            saying.needs_every_witness =
                !standard.is_met(witnesses.size() - 1, with_words - 1, observations.size() - 1);
        }
        drop_fragments(sayings);
        std::ranges::sort(sayings, [](const Saying& first, const Saying& second) {
            return std::pair(second.witnesses.size(), first.words) < std::pair(first.witnesses.size(), second.words);
        });
        return sayings;
    }

    std::map<std::pair<SayingKind, std::string>, Witnesses> by_term_;
    std::unordered_map<std::string_view, std::size_t> sets_with_words_;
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
    const Observations observations = observe_all(entries, language, monitor);
    Associator(observations).add_sayings(lexicon, monitor);
    return with_edits(std::move(lexicon), {});
}

} // namespace verbena
