#include "facts/matching/sought_name.h"

#include "corpus/entry.h"
#include "prompts/wording.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

constexpr double minor_weight = 0.05;
constexpr double generic_weight = 0.25;
constexpr double common_weight = 0.7;
/// A synonym or a demonym is a little less sure than a translation.
constexpr double synonym_quality = 0.9;
constexpr std::size_t longest_phrase = 4;

/// Follows the brackets and commas of a name, which set its qualifiers apart.
class Punctuation {
public:
    explicit Punctuation(bool is_literal) : is_literal_(is_literal) {}

    void read(std::string_view gap, bool has_head) {
        for (const char sign : gap) {
            is_in_brackets_ = (is_in_brackets_ || (sign == '(' && has_head)) && sign != ')';
            is_past_comma_ |= !is_in_brackets_ && has_head && (sign == ',' || sign == ';');
        }
    }
    bool is_in_qualifier() const { return is_in_brackets_ || (is_past_comma_ && !is_literal_); }
    bool is_in_list() const { return is_past_comma_ && is_literal_; }

private:
    bool is_literal_;
    bool is_in_brackets_ = false;
    bool is_past_comma_ = false;
};

NamePart word_part(const ParsedPassage& passage, std::size_t index) {
    const PassageWord& word = passage[index];
    NamePart part{.spelling = passage.spelling(index),
                  .is_minor = !word.is_content() && !word.is_digits,
                  .is_capitalised = word.is_capitalised,
                  .is_acronym = word.is_acronym};
    if (part.is_minor) {
        // The letter of "Serie B" or "18L" matters more than an "of".
        part.weight = word.is_capitalised && (word.is_one_letter || word.is_attached) ? generic_weight : minor_weight;
    } else if (word.traits.is_generic) {
        part.weight = generic_weight;
    } else if (!word.is_capitalised || word.is_acronym) {
        part.weight = common_weight;
    }
    return part;
}

/// Makes `part` the date or the number that starts at `word`, if any, and gives the end of its words.
std::size_t read_figure(NamePart& part, SoughtName& name, const ParsedText& parsed, std::size_t word) {
    const auto starts_here = [word](const auto& figure) { return figure.words.first == word; };
    if (const auto date = std::ranges::find_if(parsed.dates, starts_here); date != parsed.dates.end()) {
        part = {.spelling = part.spelling, .date = date->readings.front(), .weight = 2};
        return date->words.end;
    }
    // The last is the shortest: a triple's "512, 737" is two numbers.
    const auto backwards = std::views::reverse(parsed.numerals);
    const auto numeral = std::ranges::find_if(backwards, starts_here);
    if (numeral == backwards.end() || numeral->is_in_words) {
        return word + 1;
    }
    part.value = numeral->amounts.front().value;
    part.weight = part.spelling.letters().size() > 2 ? 1 : common_weight;
    name.unit = numeral->unit;
    return numeral->words.end;
}

void sum_up(SoughtName& name) {
    if (std::ranges::all_of(name.parts, [](const NamePart& part) { return part.is_minor || part.is_qualifier; })) {
        for (NamePart& part : name.parts) {
            part.is_minor = part.is_qualifier;
        }
    }
    std::size_t figures = 0;
    std::size_t words = 0;
    for (const NamePart& part : name.parts) {
        if (!part.is_qualifier) {
            name.weight += part.weight;
            figures += part.is_figure() ? 1U : 0U;
            words += part.is_figure() || part.is_minor ? 0U : 1U;
            name.code += part.value ? part.spelling.letters() : "";
        }
        name.unit_power = part.spelling.letters() == "square" ? 2 : name.unit_power;
    }
    name.is_figures = figures > 0 && words == 0;
    constexpr std::size_t shortest_code = 6;
    if (!name.is_figures || figures < 2 || name.code.size() < shortest_code) {
        name.code.clear();
    }
}

SoughtName cut_into_parts(std::string_view words, bool is_literal, const LanguageRules& rules) {
    const ParsedText parsed(words, rules);
    const ParsedPassage& passage = parsed.passage;
    SoughtName name;
    name.parts.reserve(passage.size());
    Punctuation punctuation(is_literal);
    for (std::size_t word = 0; word < passage.size();) {
        punctuation.read(passage.gap_before(word), word > 0);
        NamePart part = word_part(passage, word);
        const bool is_unit = name.parts.size() == 1 && name.parts.front().value && passage[word].traits.unit != nullptr;
        word = read_figure(part, name, parsed, word);
        part.is_qualifier = punctuation.is_in_qualifier() || is_unit;
        name.is_list |= punctuation.is_in_list();
        name.parts.push_back(std::move(part));
    }
    sum_up(name);
    return name;
}

/// Triples are in English, but a word in another script can only be read as the text's language reads it.
SoughtName cut_term(std::string_view words, bool is_literal, const LanguageRules& rules) {
    SoughtName name = cut_into_parts(words, is_literal, rules.english());
    for (NamePart& part : name.parts) {
        if (part.spelling.sounds().empty()) {
            part.spelling = rules.spell(part.spelling.letters());
        }
    }
    return name;
}

class Reworder {
public:
    Reworder(SoughtName& name, const LanguageRules& rules) : name_(&name), rules_(&rules) {}

    /// Calls `add` with each run of words that a vocabulary may have, and its key.
    void for_each_phrase(const auto& add) const {
        const std::vector<NamePart>& parts = name_->parts;
        for (std::size_t first = 0; first < parts.size(); ++first) {
            std::string key;
            const std::size_t limit =
                parts[first].is_minor ? first : std::min(parts.size(), first + longest_phrase + 2);
            for (std::size_t last = first; last < limit && !parts[last].is_figure(); ++last) {
                if (!parts[last].is_minor) {
                    append_to_key(key, parts[last].spelling.letters());
                    add(Stretch{.first = first, .end = last + 1}, key);
                }
            }
        }
    }

    void add(Stretch parts, const Rendering& rendering, double quality, bool is_english) const {
        name_->rewordings.push_back(
            {.parts = parts, .rendering = &rendering, .quality = quality, .is_english = is_english});
        for (std::size_t part = parts.first; part < parts.end; ++part) {
            name_->parts[part].has_translation |= !is_english;
        }
    }

    void add_translations(Stretch parts, const std::string& key, double quality) const {
        if (!rules_->is_english()) {
            for (const Rendering& translation : rules_->renderings_of(key)) {
                add(parts, translation, quality, false);
            }
        }
    }

    /// Each English synonym, and its translations.
    void add_synonyms(Stretch parts, std::span<const Rendering> synonyms, bool keeps_english) const {
        for (const Rendering& synonym : synonyms) {
            if (keeps_english) {
                add(parts, synonym, synonym_quality, true);
            }
            add_translations(parts, synonym.key, synonym_quality);
        }
    }

    void add_vocabulary(Stretch parts, const std::string& key) const {
        add_translations(parts, key, 1);
        add_synonyms(parts, rules_->english().renderings_of(key), true);
        add_synonyms(parts, rules_->english().family_of(key), true);
    }

private:
    SoughtName* name_;
    const LanguageRules* rules_;
};

} // namespace

std::string readable_term(std::string_view term) {
    return with_spaces(without_literal_marks(term));
}

SoughtName seek_entity(std::string_view term, const LanguageRules& rules, const LearnedRenderings& learned) {
    const bool is_literal = term.starts_with('"') || term.find('_') == std::string_view::npos;
    SoughtName name = cut_term(readable_term(term), is_literal, rules);
    const Reworder reworder(name, rules);
    reworder.for_each_phrase([&](Stretch parts, const std::string& key) {
        reworder.add_vocabulary(parts, key);
        for (const Rendering* rendering : learned ? learned(key) : std::vector<const Rendering*>()) {
            reworder.add(parts, *rendering, synonym_quality, rules.is_english());
        }
    });
    return name;
}

SoughtName seek_predicate(std::string_view predicate, const LanguageRules& rules) {
    SoughtName name = cut_term(split_at_capitals(predicate), true, rules);
    const Reworder reworder(name, rules);
    reworder.for_each_phrase([&](Stretch parts, const std::string& key) {
        reworder.add_vocabulary(parts, key);
        reworder.add_synonyms(parts, rules.english().cues_of(key), rules.is_english());
        for (const Rendering& cue : rules.is_english() ? std::span<const Rendering>() : rules.cues_of(key)) {
            reworder.add(parts, cue, 1, false);
        }
    });
    return name;
}

SoughtName seek_saying(std::string_view words, const LanguageRules& rules) {
    SoughtName name = cut_into_parts(with_spaces(words), false, rules);
    name.is_english = rules.is_english();
    return name;
}

} // namespace verbena
