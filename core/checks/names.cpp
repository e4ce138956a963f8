// Names that neither the triples nor the English source have. Translators respell and translate names, so one strange
// word is only a note; it takes a second sign to make a fault.
#include "checks/specimen.h"
#include "facts/reading/passage.h"
#include "prompts/wording.h"

#include <algorithm>

namespace verbena {
namespace {

bool could_be_name(const PassageWord& word) {
    return word.is_capitalised && word.is_content() && word.traits.month == 0 && word.traits.unit == nullptr;
}

/// The vocabulary has no translation for it, or has it as a place or a people.
bool is_proper_name(const PassageWord& word) {
    return could_be_name(word) && !word.traits.is_generic && (!word.traits.is_known || word.traits.is_name);
}

bool shows_a_triple(TextRange word, const FactCheck& facts) {
    const auto holds_word = [word](const std::vector<TextRange>& ranges) {
        return std::ranges::any_of(ranges, [word](TextRange range) { return range.overlaps(word); });
    };
    return std::ranges::any_of(facts.triples, [&](const TripleCheck& triple) {
        return holds_word(triple.subject) || holds_word(triple.predicate) || holds_word(triple.object);
    });
}

/// How many words of `passage` sound like one of `forms`.
std::size_t count_likes(std::span<const WordForm> forms, const ParsedPassage& passage) {
    constexpr double least_likeness = 0.7;
    const auto is_alike = [forms](const WordForm& other) {
        return std::ranges::any_of(forms, [&other](const WordForm& form) {
            return form.spelling.letters() == other.spelling.letters() ||
                   (form.spelling.starts_like(other.spelling) &&
                    form.spelling.sounds_like(other.spelling) >= least_likeness);
        });
    };
    std::size_t count = 0;
    for (std::size_t word = 0; word < passage.size(); ++word) {
        count += std::ranges::any_of(passage.forms_of(word), is_alike) ? 1U : 0U;
    }
    return count;
}

std::string words_of_triples(const Entry& entry) {
    std::string words;
    for (const Triple& triple : entry.triples) {
        words += with_spaces(triple.subject + ' ' + split_at_capitals(triple.predicate) + ' ' + triple.object + ". ");
    }
    return words;
}

class NameSearch {
public:
    NameSearch(const Specimen& specimen, const FactCheck& facts)
        : specimen_(&specimen), facts_(&facts), text_(specimen.text, specimen.rules), is_strange_(text_.size()) {
        bool has_candidate = false;
        for (std::size_t word = 0; word < text_.size(); ++word) {
            is_strange_[word] = could_be_name(text_[word]) && !shows_a_triple(text_[word].range, facts);
            has_candidate = has_candidate || (is_strange_[word] && is_proper_name(text_[word]));
        }
        // Most texts have none, and are spared the reading of their sources.
        if (has_candidate) {
            excuse_words_like(ParsedPassage(words_of_triples(specimen.entry), specimen.rules.english()));
            for (const std::string_view source : specimen.sources) {
                excuse_words_like(sources_.emplace_back(source, specimen.rules.english()));
            }
        }
    }

    void report(TextProblems& problems) const {
        for (std::size_t first = 0; first < text_.size(); ++first) {
            Stretch run{.first = first, .end = first};
            while (run.end < text_.size() && is_strange_[run.end] &&
                   (run.size() == 0 || !text_[run.end].starts_sentence)) {
                ++run.end;
            }
            if (const double damage = damage_of_run(run); damage > 0) {
                const TextRange range = text_.range_of(run);
                problems.push_back({.check = Check::name,
                                    .message = Message(phrase("No triple has the name “%1”."),
                                                       quotation_of(range.of(specimen_->text))),
                                    .words = {range},
                                    .damage = damage});
            }
            first = std::max(first + 1, run.end) - 1;
        }
    }

private:
    void excuse_words_like(const ParsedPassage& english) {
        for (std::size_t word = 0; word < text_.size(); ++word) {
            is_strange_[word] = is_strange_[word] && count_likes(text_.forms_of(word), english) == 0;
        }
    }

    /// Whether the source has a name more often than the text does, and no vocabulary would translate it.
    bool has_lost_name_of(const ParsedPassage& source) const {
        for (std::size_t word = 0; word < source.size(); ++word) {
            const std::span<const WordForm> forms = source.forms_of(word);
            const bool is_kept_as_it_is = is_proper_name(source[word]) && !source[word].traits.is_known &&
                                          specimen_->rules.renderings_of(source.spelling(word).letters()).empty() &&
                                          is_in_triples(source[word].range.of(source.text()), specimen_->entry);
            if (is_kept_as_it_is && count_likes(forms, source) > count_likes(forms, text_)) {
                return true;
            }
        }
        return false;
    }

    double damage_of_run(Stretch run) const {
        const auto words = std::span(text_.words()).subspan(run.first, run.size());
        if (std::ranges::none_of(words, is_proper_name)) {
            return 0;
        }
        const bool is_in_doubt = facts_->count(Verdict::missing) + facts_->count(Verdict::unsure) > 0;
        // Any word has a capital at the start of a sentence.
        if (run.size() == 1 && !words.front().looks_like_name() && !words.front().traits.is_name) {
            return is_in_doubt ? 0.25 : 0;
        }
        const auto has_lost_name = [this](const ParsedPassage& source) { return has_lost_name_of(source); };
        const bool takes_a_place =
            specimen_->rules.is_english() || (!sources_.empty() && std::ranges::all_of(sources_, has_lost_name));
        const bool is_surely_name = run.size() > 1 || words.front().traits.is_name;
        // Short of all three signs, it weighs less than a lost fact.
        constexpr std::array damage_by_signs{0.1, 0.25, 0.4, 0.85};
        const auto signs = std::ranges::count(std::array{is_in_doubt, takes_a_place, is_surely_name}, true);
        return damage_by_signs.at(static_cast<std::size_t>(signs));
    }

    const Specimen* specimen_;
    const FactCheck* facts_;
    ParsedPassage text_;
    std::vector<ParsedPassage> sources_;
    std::vector<bool> is_strange_;
};

} // namespace

void check_names(const Specimen& specimen, const FactCheck& facts, TextProblems& problems) {
    // Without a vocabulary, every noun of German would be a strange name.
    if (specimen.rules.is_described()) {
        NameSearch(specimen, facts).report(problems);
    }
}

} // namespace verbena
