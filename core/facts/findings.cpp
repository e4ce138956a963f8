#include "facts/verdicts.h"

#include <algorithm>

namespace verbena {
namespace {

bool is_unknown_name(const PassageWord& word) {
    return word.looks_like_name() && (!word.traits.is_known || word.traits.is_name) && !word.traits.is_generic &&
           word.traits.month == 0 && word.traits.unit == nullptr;
}

class FindingCollector {
public:
    FindingCollector(const FactAlignment& alignment, std::span<const TripleCheck> checks)
        : alignment_(&alignment), passage_(&alignment.text.passage), checks_(checks), is_reported_(passage_->size()) {}

    std::vector<Finding> collect() && {
        if (!passage_->rules().is_english()) {
            add_untranslated();
        }
        add_numbers();
        add_names();
        add_repeats();
        std::ranges::stable_sort(findings_, {}, &Finding::range);
        return std::move(findings_);
    }

private:
    const PassageWord& at(std::size_t word) const { return (*passage_)[word]; }
    bool is_free(std::size_t word) const { return alignment_->roles[word] == WordRole::free && !is_reported_[word]; }
    bool is_free(Stretch words) const {
        return !alignment_->has_role(words, WordRole::name_fragment) && !is_reported_[words.first] &&
               !is_reported_[words.end - 1];
    }

    void report(FindingKind kind, Stretch words, Phrase pattern) {
        const TextRange range = passage_->range_of(words);
        findings_.push_back({.kind = kind, .range = range, .message = Message(pattern, range.of(passage_->text()))});
        std::fill_n(is_reported_.begin() + static_cast<std::ptrdiff_t>(words.first), words.size(), true);
    }

    /// 2 for an English function word, 1 for another English word, 0 for a word of any language, and -1 for one of
    /// the text's.
    int englishness(std::size_t word) const {
        if (alignment_->roles[word] == WordRole::name || at(word).is_digits || at(word).is_one_letter ||
            at(word).looks_like_name()) {
            return 0;
        }
        const LanguageRules& english = passage_->rules().english();
        const WordTraits traits = english.traits_of(english.spell(passage_->spelling(word).letters()));
        const bool is_english = (traits.is_function_word && !traits.is_particle) || traits.is_known;
        const bool is_described = passage_->rules().is_described();
        if (at(word).traits.is_known || (at(word).traits.is_function_word && (is_described || !is_english))) {
            return is_english ? 0 : -1;
        }
        if (!is_english) {
            return 0;
        }
        // An "in" or an "an" may also be a word of a language that no file describes.
        return traits.is_function_word && (is_described || at(word).range.size() > 2) ? 2 : 1;
    }

    /// Titles keep their English, so it takes several words outside names.
    void add_untranslated() {
        const int enough = passage_->rules().is_described() ? 4 : 6;
        constexpr std::size_t widest_gap = 6;
        Stretch run;
        int sum = 0;
        for (std::size_t word = 0; word <= passage_->size(); ++word) {
            const int score = word < passage_->size() ? englishness(word) : -1;
            if (score < 0 || (sum > 0 && word > run.end + widest_gap)) {
                if (sum >= enough) {
                    report(FindingKind::untranslated, run, phrase("“%1” is left in English."));
                }
                sum = 0;
            }
            if (score > 0) {
                run = {.first = sum == 0 ? word : run.first, .end = word + 1};
                sum += score;
            }
        }
    }

    void add_numbers() {
        for (const WrittenDate& date : alignment_->text.dates) {
            if (is_free(date.words)) {
                report(FindingKind::unsupported_number, date.words, phrase("No triple has the date “%1”."));
            }
        }
        for (const Numeral& numeral : alignment_->text.numerals) {
            // The 2 of "km2" is none, and "1st" may say the predicate.
            const std::size_t first = numeral.words.first;
            const bool is_power =
                first > 0 && at(first - 1).traits.unit != nullptr && passage_->gap_before(first).empty();
            if (!numeral.is_in_words && !is_power && is_free(first) && is_free(numeral.words)) {
                report(FindingKind::unsupported_number, numeral.words, phrase("No triple has the number “%1”."));
            }
        }
    }

    void add_names() {
        const auto is_spare_name = [this](std::size_t word) {
            return word < passage_->size() && is_free(word) && at(word).is_capitalised && at(word).is_content();
        };
        for (std::size_t first = 0; first < passage_->size(); ++first) {
            std::size_t end = first;
            while (is_spare_name(end) && (end == first || !at(end).starts_sentence)) {
                ++end;
            }
            const auto words = std::span(passage_->words()).subspan(first, end - first);
            // A language that no file describes may give every noun a capital.
            const std::size_t fewest = passage_->rules().is_described() ? 1 : 2;
            if (words.size() >= fewest && std::ranges::any_of(words, is_unknown_name)) {
                report(FindingKind::unsupported_name, {.first = first, .end = end},
                       phrase("No triple has the name “%1”."));
            }
            first = std::max(end, first + 1) - 1;
        }
    }

    /// An object that nothing else is said of needs no more mentions than it has triples.
    void add_repeats() {
        std::vector<std::size_t> uses(alignment_->entities.size());
        for (const AlignedTriple& triple : alignment_->triples) {
            uses[triple.subject] += passage_->size();
            ++uses[triple.object];
        }
        for (std::size_t index = 0; index < checks_.size(); ++index) {
            const AlignedTriple& triple = alignment_->triples[index];
            if (checks_[index].verdict != Verdict::mentioned ||
                alignment_->entities[triple.object].mentions.size() <= uses[triple.object]) {
                continue;
            }
            if (const std::vector<Stretch> statements = statements_of(triple);
                statements.size() > uses[triple.object]) {
                const TextRange range = passage_->range_of(statements.back());
                findings_.push_back({.kind = FindingKind::repeated_fact,
                                     .range = range,
                                     .message = Message(phrase("“%1” is said again."), range.of(passage_->text())),
                                     .triple = index});
                uses[triple.object] = statements.size();
            }
        }
    }

    bool is_shared(const Mention& mention, const AlignedEntity& owner) const {
        const auto overlaps = [&mention](const Mention& other) {
            return other.own_share >= clear_share && other.words.overlaps(mention.words);
        };
        return std::ranges::any_of(alignment_->entities, [&](const AlignedEntity& entity) {
            return &entity != &owner && std::ranges::any_of(entity.mentions, overlaps);
        });
    }

    /// The full mentions of the object that say the fact, in order. A number always does, and a name beside a cue of
    /// its own.
    std::vector<Stretch> statements_of(const AlignedTriple& triple) const {
        constexpr std::size_t reach = 4;
        const AlignedEntity& object = alignment_->entities[triple.object];
        std::vector<PartHit> cues = triple.cues;
        std::erase_if(cues, [this](const PartHit& cue) { return alignment_->has_role(cue.words, WordRole::name); });
        std::vector<Stretch> statements;
        for (const Mention& mention : object.mentions) {
            const auto cue = std::ranges::find_if(cues, [&](const PartHit& hit) {
                return hit.words.distance_to(mention.words) <= reach &&
                       at(hit.words.first).sentence == at(mention.words.first).sentence;
            });
            const bool is_stated = cue != cues.end() || (object.name->is_figures && at(mention.words.first).is_digits);
            if (mention.own_share >= std::max(0.95 * object.own_share(), full_share) && is_stated &&
                !is_shared(mention, object)) {
                statements.push_back(mention.words);
                std::erase_if(cues, [&](const PartHit& hit) {
                    return hit.words.distance_to(mention.words) <= reach && hit.words.first < mention.words.end;
                });
            }
        }
        std::ranges::sort(statements);
        return statements;
    }

    const FactAlignment* alignment_;
    const ParsedPassage* passage_;
    std::span<const TripleCheck> checks_;
    std::vector<bool> is_reported_;
    std::vector<Finding> findings_;
};

} // namespace

std::vector<Finding> find_unsupported(const FactAlignment& alignment, std::span<const TripleCheck> checks) {
    return FindingCollector(alignment, checks).collect();
}

} // namespace verbena
