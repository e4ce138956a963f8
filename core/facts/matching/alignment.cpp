#include "facts/matching/alignment.h"

#include "text/folding.h"
#include "text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

struct NameHits {
    const SoughtName* name = nullptr;
    std::vector<PartHit> hits;
};

/// A mention among those of all entities.
struct Claim {
    Mention* mention = nullptr;
    std::size_t entity = 0;
    bool is_entitys_best = false;
    /// Of a claim that holds a word.
    bool is_as_qualifier = false;
};

/// Whether `rival` keeps a word from `claim`, which is no stronger.
bool excludes(const Claim& rival, const Claim& claim) {
    constexpr double tie = 0.01;
    const Mention& strong = *rival.mention;
    const Mention& weak = *claim.mention;
    if (rival.entity == claim.entity || strong.strength - weak.strength < tie) {
        return false;
    }
    // An item of a list is said in full, and so is the year of a date, or the Oregon of "Albany, Oregon".
    const bool is_year = strong.name->parts.front().date && weak.name->parts.front().value >= 1000;
    const bool is_apart =
        rival.is_as_qualifier || (!weak.name->is_figures && (strong.name->is_list || strong.is_loose));
    if (weak.share >= full_share && (is_year || is_apart)) {
        return false;
    }
    // "Spanish" could be Spain, but Spain is mentioned better elsewhere.
    const bool can_spare = !rival.is_entitys_best && weak.words.contains(strong.words) && strong.share < 1 &&
                           weak.share > strong.share - 0.2;
    return !can_spare;
}

class Aligner {
public:
    Aligner(std::string_view text, const LanguageRules& rules, const ExtraSayings& extra)
        : rules_(&rules), extra_(&extra), result_{.text = ParsedText(text, rules)} {
        result_.roles.resize(result_.text.passage.size());
        holders_.resize(result_.roles.size());
    }

    FactAlignment align(std::span<const Triple> triples) && {
        result_.triples.reserve(triples.size());
        for (const Triple& triple : triples) {
            result_.triples.push_back({.subject = entity_for(triple.subject), .object = entity_for(triple.object)});
        }
        settle_claims();
        for (std::size_t entity = 0; entity < result_.entities.size(); ++entity) {
            measure_scattered(entity);
        }
        for (AlignedEntity& entity : result_.entities) {
            std::ranges::stable_sort(entity.mentions, std::ranges::greater(), &Mention::own_share);
        }
        std::unordered_map<std::string_view, std::size_t> first_with_predicate;
        for (std::size_t index = 0; index < triples.size(); ++index) {
            AlignedTriple& triple = result_.triples[index];
            if (const auto [first, is_new] = first_with_predicate.try_emplace(triples[index].predicate, index);
                is_new) {
                find_cues(triples[index].predicate, triple);
            } else {
                triple.cues = result_.triples[first->second].cues;
                triple.has_known_cues = result_.triples[first->second].has_known_cues;
            }
        }
        return std::move(result_);
    }

private:
    std::size_t entity_for(std::string_view term) {
        const auto [known, is_new] = entity_by_term_.try_emplace(term_key(term), result_.entities.size());
        if (!is_new) {
            return known->second;
        }
        AlignedEntity& entity = result_.entities.emplace_back();
        entity.term = term;
        entity.name = std::make_unique<SoughtName>(seek_entity(term, *rules_, extra_->of_words));
        // No lexicon may excuse a wrong number.
        std::vector<const SoughtName*> names;
        if (extra_->of_entity && !entity.name->is_figures) {
            names = extra_->of_entity(known->first);
        }
        names.insert(names.begin(), entity.name.get());

        std::vector<NameHits>& hits = hits_.emplace_back();
        std::vector<Mention> mentions;
        for (const SoughtName* name : names) {
            hits.push_back({.name = name, .hits = find_hits(*name, result_.text)});
            std::ranges::move(find_mentions(*name, hits.back().hits, result_.text.passage),
                              std::back_inserter(mentions));
        }
        keep_strongest(std::move(mentions), entity);
        return known->second;
    }

    void keep_strongest(std::vector<Mention> mentions, AlignedEntity& entity) const {
        std::ranges::stable_sort(mentions, std::ranges::greater(), &Mention::strength);
        std::vector<bool> is_taken(mentions.size() > 1 ? result_.roles.size() : 0);
        for (Mention& mention : mentions) {
            entity.share = std::max(entity.share, mention.share);
            if (mentions.size() > 1) {
                const auto first = is_taken.begin() + static_cast<std::ptrdiff_t>(mention.words.first);
                const auto end = first + static_cast<std::ptrdiff_t>(mention.words.size());
                if (std::find(first, end, true) != end) {
                    continue;
                }
                std::fill(first, end, true);
            }
            entity.mentions.push_back(std::move(mention));
        }
    }

    void give_role(Stretch words, WordRole role) {
        for (std::size_t word = words.first; word < words.end; ++word) {
            result_.roles[word] = std::max(result_.roles[word], role);
        }
    }

    /// The strongest mention takes its words first.
    void settle_claims() {
        std::vector<Claim> claims;
        for (std::size_t entity = 0; entity < result_.entities.size(); ++entity) {
            std::vector<Mention>& mentions = result_.entities[entity].mentions;
            for (Mention& mention : mentions) {
                claims.push_back(
                    {.mention = &mention, .entity = entity, .is_entitys_best = &mention == mentions.data()});
            }
        }
        std::ranges::stable_sort(claims, std::ranges::greater(),
                                 [](const Claim& claim) { return claim.mention->strength; });
        for (const Claim& claim : claims) {
            settle(claim);
        }
    }

    void settle(const Claim& claim) {
        Mention& mention = *claim.mention;
        const SoughtName& name = *mention.name;
        const auto is_own = [&](const PartHit& hit) {
            const std::optional<Claim>& rival = holders_[hit.words.first];
            return !rival || !excludes(*rival, claim);
        };
        for (const PartHit& hit : mention.hits) {
            mention.own_share += is_own(hit) ? gain_of(hit, name) / name.weight : 0;
        }
        const bool is_clear = mention.own_share >= clear_share || (claim.is_entitys_best && mention.own_share > 0.3);
        for (const PartHit& hit : mention.hits) {
            const WordRole if_unclear =
                name.parts[hit.parts.first].is_figure() ? WordRole::free : WordRole::name_fragment;
            give_role(hit.words, is_clear ? WordRole::name : if_unclear);
            for (std::size_t word = hit.words.first; word < hit.words.end; ++word) {
                std::optional<Claim>& holder = holders_[word];
                const bool is_vacant = !holder || (holder->is_as_qualifier && is_telling(hit, name) && is_own(hit));
                if (is_clear && is_vacant && (is_telling(hit, name) || !name.parts[hit.parts.first].is_minor)) {
                    holder = claim;
                    holder->is_as_qualifier = !is_telling(hit, name);
                }
            }
        }
    }

    void measure_scattered(std::size_t index) {
        AlignedEntity& entity = result_.entities[index];
        for (const auto& [name, hits] : hits_[index]) {
            std::vector<double> best(name->parts.size());
            std::vector<double> best_own(name->parts.size());
            for (const PartHit& hit : hits) {
                const std::optional<Claim>& holder = holders_[hit.words.first];
                for (std::size_t part = hit.parts.first; part < hit.parts.end; ++part) {
                    best[part] = std::max(best[part], hit.quality);
                    best_own[part] = std::max(best_own[part], !holder || holder->entity == index ? hit.quality : 0);
                }
                if (name->parts[hit.parts.first].is_qualifier) {
                    give_role(hit.words, WordRole::name_fragment);
                }
            }
            entity.scattered_share = std::max(entity.scattered_share, share_of(best, *name));
            entity.own_scattered_share = std::max(entity.own_scattered_share, share_of(best_own, *name));
        }
    }

    static double share_of(std::span<const double> qualities, const SoughtName& name) {
        double share = 0;
        for (std::size_t index = 0; index < name.parts.size(); ++index) {
            const PartHit hit{.parts = {.first = index, .end = index + 1}, .quality = qualities[index]};
            share += is_telling(hit, name) ? gain_of(hit, name) / name.weight : 0;
        }
        return share;
    }

    void find_cues(std::string_view predicate, AlignedTriple& triple) {
        SoughtName name = seek_predicate(predicate, *rules_);
        for (const Rendering* cue :
             extra_->of_predicate ? extra_->of_predicate(term_key(predicate)) : std::vector<const Rendering*>()) {
            name.rewordings.push_back(
                {.parts = {.end = name.parts.size()}, .rendering = cue, .is_english = rules_->is_english()});
        }
        triple.has_known_cues = !name.rewordings.empty();
        if (name.parts.empty()) {
            return;
        }
        for (const PartHit& hit : find_hits(name, result_.text)) {
            if (hit.parts.size() > 1 || !name.parts[hit.parts.first].is_minor) {
                triple.cues.push_back(hit);
                give_role(hit.words, WordRole::cue);
            }
        }
    }

    const LanguageRules* rules_;
    const ExtraSayings* extra_;
    FactAlignment result_;
    std::unordered_map<std::string, std::size_t> entity_by_term_;
    /// For each entity, those of each of its names.
    std::vector<std::vector<NameHits>> hits_;
    /// For each word, the claim that has it.
    std::vector<std::optional<Claim>> holders_;
};

} // namespace

std::string term_key(std::string_view term) {
    return std::string(trim(fold(readable_term(term))));
}

bool FactAlignment::has_role(Stretch words, WordRole least) const {
    return std::ranges::any_of(std::span(roles).subspan(words.first, words.size()),
                               [least](WordRole role) { return role >= least; });
}

FactAlignment align(std::span<const Triple> triples, std::string_view text, const LanguageRules& rules,
                    const ExtraSayings& extra) {
    return Aligner(text, rules, extra).align(triples);
}

} // namespace verbena
